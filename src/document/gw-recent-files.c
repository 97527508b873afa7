#include "document/gw-recent-files.h"

#include <string.h>

static constexpr size_t MAX_RECENT_FILES = 8;
static constexpr glong MAX_LABEL_LENGTH = 40;

GStrv
gw_recent_files_add (const char *const *uris, const char *uri)
{
  const char *result[MAX_RECENT_FILES + 1] = { uri };

  for (size_t result_count = 1; *uris != nullptr && result_count < MAX_RECENT_FILES; uris++) {
    if (!g_str_equal (*uris, uri))
      result[result_count++] = *uris;
  }
  return g_strdupv ((GStrv) result);
}

/* Returns a new string: the last @directory_count + 1 path components of @uri. */
static char *
get_path_suffix (const char *uri, guint directory_count)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_get_parse_name (file);
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  const guint n_parts = g_strv_length (parts);

  return g_strjoinv ("/", parts + n_parts - MIN (directory_count + 1, n_parts));
}

/* Returns the number of parent directories that distinguish @uri from the other @uris. */
static guint
count_distinguishing_directories (const char *uri, const char *const *uris)
{
  guint max_shared_count = 0;

  for (; *uris != nullptr; uris++) {
    guint shared_count = 0;
    size_t uri_length = strlen (uri);
    size_t other_length = strlen (*uris);

    for (; uri_length > 0 && other_length > 0 && uri[uri_length - 1] == (*uris)[other_length - 1];
         uri_length--, other_length--)
      shared_count += uri[uri_length - 1] == '/';
    if (!g_str_equal (uri, *uris))
      max_shared_count = MAX (max_shared_count, shared_count);
  }
  return max_shared_count;
}

/* Ellipsizes in the middle, because long names usually differ in prefix or suffix. */
char *
gw_recent_files_make_label (const char *uri, const char *const *uris)
{
  g_autofree char *name = get_path_suffix (uri, count_distinguishing_directories (uri, uris));
  const glong length = g_utf8_strlen (name, -1);
  GString *label = g_string_new (name);

  if (length > MAX_LABEL_LENGTH) {
    g_string_truncate (label,
                       (size_t) (g_utf8_offset_to_pointer (name, MAX_LABEL_LENGTH / 2) - name));
    g_string_append_printf (label, "…%s",
                            g_utf8_offset_to_pointer (name, length - MAX_LABEL_LENGTH / 2));
  }
  g_string_replace (label, "_", "__", 0); /* Escapes the mnemonic prefix. */
  return g_string_free (label, FALSE);
}
