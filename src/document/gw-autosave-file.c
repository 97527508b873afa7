#include "document/gw-autosave-file.h"

#include "formats/gw-native.h"
#include "io/gw-file-read.h"
#include "io/gw-file-write.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define EXTENSION ".grid"
#define PRACTICE_EXTENSION ".round"
#define DAMAGED_SUFFIX ".damaged"
#define FIRST_LINE "[" GW_NATIVE_GROUP "]\n"

/* A comment after the group header stores the origin's URI, etag and is_native flag. */
#define ORIGIN_PREFIX FIRST_LINE "# Draft of "
#define ORIGIN_TYPE "(msmsb)"

struct GwAutosaveFile {
  char *path;
  char *lock_path;
  int lock_fd; /* File descriptor, or -1 while the lock is not held. */
};

static char *
get_directory (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridwave", "drafts", nullptr);
}

static GwAutosaveFile *
create_with_name (const char *name)
{
  g_autofree char *directory = get_directory ();
  GwAutosaveFile *self = g_new (GwAutosaveFile, 1);

  self->path = g_build_filename (directory, name, nullptr);
  self->lock_path = g_strconcat (self->path, ".lock", nullptr);
  self->lock_fd = -1;
  return self;
}

GwAutosaveFile *
gw_autosave_file_new (GwAutosaveKind kind)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name =
    g_strconcat (id, kind == GW_AUTOSAVE_KIND_PRACTICE ? PRACTICE_EXTENSION : EXTENSION, nullptr);

  return create_with_name (name);
}

GwAutosaveKind
gw_autosave_file_get_kind (const GwAutosaveFile *self)
{
  return g_str_has_suffix (self->path, PRACTICE_EXTENSION) ? GW_AUTOSAVE_KIND_PRACTICE
                                                           : GW_AUTOSAVE_KIND_GRID;
}

static void
release_lock (GwAutosaveFile *self)
{
  if (self->lock_fd >= 0)
    close (self->lock_fd);
  self->lock_fd = -1;
}

void
gw_autosave_file_free (GwAutosaveFile *self)
{
  release_lock (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

static bool
acquire_lock (GwAutosaveFile *self, GError **error)
{
  g_autofree char *directory = get_directory ();

  if (g_mkdir_with_parents (directory, 0700) == 0) {
    if (self->lock_fd < 0)
      self->lock_fd = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (self->lock_fd >= 0 && flock (self->lock_fd, LOCK_EX | LOCK_NB) == 0)
      return true;
  }
  const int saved_errno = errno;
  g_autofree char *name = g_filename_display_name (directory);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (saved_errno),
                       g_strerror (saved_errno));
  release_lock (self);
  return gw_prefix_error_with_name (name, error);
}

GPtrArray *
gw_autosave_file_claim_abandoned (void)
{
  g_autofree char *directory = get_directory ();
  g_autoptr (GDir) entries = g_dir_open (directory, 0, nullptr);
  GPtrArray *autosave_files =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_autosave_file_free);
  const char *name;

  while (entries != nullptr && (name = g_dir_read_name (entries)) != nullptr) {
    GwAutosaveFile *autosave_file = create_with_name (name);

    /* The owning process may have removed the file since g_dir_read_name(). */
    if ((g_str_has_suffix (name, EXTENSION) || g_str_has_suffix (name, PRACTICE_EXTENSION)) &&
        acquire_lock (autosave_file, nullptr) &&
        g_file_test (autosave_file->path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (autosave_files, autosave_file);
    else
      gw_autosave_file_free (autosave_file);
  }
  return autosave_files;
}

bool
gw_autosave_file_write_bytes (GwAutosaveFile *self, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  return acquire_lock (self, error) && gw_write_file (file, bytes, error);
}

bool
gw_autosave_file_write (GwAutosaveFile *self, const GwLoadResult *unsaved_data, GFile *origin,
                        GError **error)
{
  g_autofree char *uri = origin != nullptr ? g_file_get_uri (origin) : nullptr;
  g_autoptr (GVariant) origin_info = g_variant_ref_sink (
    g_variant_new (ORIGIN_TYPE, uri, unsaved_data->etag, unsaved_data->is_native));
  g_autoptr (GBytes) grid = gw_native_write (&unsaved_data->data);
  g_autoptr (GBytes) bytes = nullptr;
  GString *text = g_variant_print_string (origin_info, g_string_new (ORIGIN_PREFIX), FALSE);
  const char *lines = g_bytes_get_data (grid, nullptr);

  g_string_append_c (text, '\n');
  g_string_append_len (text, lines + strlen (FIRST_LINE),
                       (gssize) (g_bytes_get_size (grid) - strlen (FIRST_LINE)));
  bytes = g_string_free_to_bytes (text);
  return gw_autosave_file_write_bytes (self, bytes, error);
}

/* Returns nullptr if @text has no valid origin comment. */
static GVariant *
parse_origin (const char *text)
{
  if (!g_str_has_prefix (text, ORIGIN_PREFIX))
    return nullptr;
  text += strlen (ORIGIN_PREFIX);
  return g_variant_parse (G_VARIANT_TYPE (ORIGIN_TYPE), text, strchr (text, '\n'), nullptr,
                          nullptr);
}

/* Renames a corrupt file so that it is not reported again at every startup. */
static void
rename_as_damaged (GwAutosaveFile *self)
{
  g_autofree char *path = g_strconcat (self->path, DAMAGED_SUFFIX, nullptr);

  if (g_rename (self->path, path) == 0)
    g_unlink (self->lock_path);
}

/* Returns a new string: the file's display name after rename_as_damaged(). */
static char *
get_damaged_name (const GwAutosaveFile *self)
{
  g_autofree char *path = g_filename_display_name (self->path);

  return g_strconcat (path, DAMAGED_SUFFIX, nullptr);
}

/* The data of the returned bytes is followed by a NUL byte. */
static GBytes *
read_bytes (const GwAutosaveFile *self, GError **error)
{
  char *text;
  size_t size;

  return g_file_get_contents (self->path, &text, &size, error) ? g_bytes_new_take (text, size)
                                                               : nullptr;
}

gpointer
gw_autosave_file_parse (GwAutosaveFile *self, GwAutosaveParseFunc parse, GError **error)
{
  g_autofree char *name_if_damaged = get_damaged_name (self);
  g_autoptr (GBytes) bytes = read_bytes (self, error);
  gpointer result = bytes != nullptr ? parse (bytes, error) : nullptr;

  if (bytes != nullptr && result == nullptr) {
    rename_as_damaged (self);
    gw_prefix_error_with_name (name_if_damaged, error);
  }
  return result;
}

bool
gw_autosave_file_read (GwAutosaveFile *self, GwLoadResult *unsaved_data, GFile **origin,
                       GError **error)
{
  g_autofree char *name_if_damaged = get_damaged_name (self);
  g_autofree char *uri = nullptr;
  g_autoptr (GBytes) bytes = read_bytes (self, error);
  g_autoptr (GVariant) origin_info = nullptr;
  gboolean is_native = FALSE;

  if (bytes == nullptr)
    return false;
  if (!gw_grid_file_parse (bytes, name_if_damaged, nullptr, unsaved_data, error)) {
    rename_as_damaged (self);
    return false;
  }

  /* Without a valid origin comment, the grid is restored as untitled. */
  origin_info = parse_origin (g_bytes_get_data (bytes, nullptr));
  if (origin_info != nullptr)
    g_variant_get (origin_info, ORIGIN_TYPE, &uri, &unsaved_data->etag, &is_native);
  unsaved_data->is_native = is_native;
  *origin = uri != nullptr ? g_file_new_for_uri (uri) : nullptr;
  return true;
}

void
gw_autosave_file_remove (GwAutosaveFile *self)
{
  g_unlink (self->path);
  g_unlink (self->lock_path);
  release_lock (self);
}
