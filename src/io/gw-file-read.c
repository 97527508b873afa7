#include "io/gw-file-read.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define UTF16_LE_SIGNATURE "\xff\xfe"
#define UTF16_BE_SIGNATURE "\xfe\xff"
#define ZIP_SIGNATURE "PK\x03\x04"                 /* .xlsx, .ods */
#define COMPOUND_FILE_SIGNATURE "\xd0\xcf\x11\xe0" /* .xls */

constexpr int CHUNK_SIZE = 1 << 16;

bool
gw_prefix_error_with_name (const char *name, GError **error)
{
  g_prefix_error (error, _ ("%s: "), name);
  return false;
}

bool
gw_set_file_too_large_error (GError **error)
{
  return gw_set_error (error, GW_ERROR_LIMIT, _ ("The file is larger than the limit of %d MiB."),
                       GW_MAX_FILE_MEBIBYTES);
}

char *
gw_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

char *
gw_file_query_attribute (GFile *file, const char *attribute)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, attribute, G_FILE_QUERY_INFO_NONE, nullptr, nullptr);

  return info != nullptr ? g_file_info_get_attribute_as_string (info, attribute) : nullptr;
}

GBytes *
gw_stream_read_bytes (GInputStream *stream, GwBinaryPredicate allows_binary, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gsize n_read;

  do {
    if (!g_input_stream_read_all (stream, chunk, CHUNK_SIZE, &n_read, nullptr, error))
      return nullptr;
    if (bytes->len + n_read > GW_MAX_FILE_BYTES) {
      gw_set_file_too_large_error (error);
      return nullptr;
    }
    g_byte_array_append (bytes, chunk, (guint) n_read);
  } while (n_read == CHUNK_SIZE &&
           (memchr (chunk, 0, n_read) == nullptr ||
            (allows_binary != nullptr && allows_binary (bytes->data, bytes->len))));

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

/* GIO's own messages repeat the whole path. */
static void
set_open_error (const GError *cause, GError **error)
{
  const char *message = cause->message;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    message = _ ("The file does not exist.");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    message = _ ("The path is a directory, not a file.");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    message = _ ("Read permission is denied.");
  g_set_error_literal (error, cause->domain, cause->code, message);
}

GInputStream *
gw_file_open (GFile *file, char **etag, GError **error)
{
  g_autoptr (GError) cause = nullptr;
  g_autoptr (GFileInputStream) stream = g_file_read (file, nullptr, &cause);
  g_autoptr (GFileInfo) info = nullptr;

  if (stream == nullptr) {
    set_open_error (cause, error);
    return nullptr;
  }
  info = g_file_input_stream_query_info (
    stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, nullptr, nullptr);
  if (info != nullptr &&
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > GW_MAX_FILE_BYTES) {
    gw_set_file_too_large_error (error);
    return nullptr;
  }
  if (etag != nullptr)
    *etag = info != nullptr
              ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
              : nullptr;
  return G_INPUT_STREAM (g_steal_pointer (&stream));
}

static bool
check_plain_text (GwStringView text, GError **error)
{
  const size_t size = gw_string_view_get_length (text);

  if (size > GW_MAX_FILE_BYTES)
    return gw_set_file_too_large_error (error);
  if (gw_string_view_has_prefix (text, UTF16_LE_SIGNATURE) ||
      gw_string_view_has_prefix (text, UTF16_BE_SIGNATURE))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The text is encoded as UTF-16. Save it as UTF-8."));
  if (gw_string_view_has_prefix (text, ZIP_SIGNATURE) ||
      gw_string_view_has_prefix (text, COMPOUND_FILE_SIGNATURE))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("This is a spreadsheet workbook, an office document or a ZIP archive. "
                            "Save its contents as CSV or plain text."));
  /* gw_stream_read_bytes() stops after a NUL byte, so @text may be truncated. */
  if (memchr (text.start, '\0', size) != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("The input contains NUL bytes, so it is binary data or UTF-16. Save it as "
         "plain text or CSV, in UTF-8."));
  return true;
}

GBytes *
gw_decode_text (GBytes *bytes, GError **error)
{
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);
  const GwStringView text = { data, data + size };
  const size_t offset =
    gw_string_view_has_prefix (text, GW_BYTE_ORDER_MARK) ? strlen (GW_BYTE_ORDER_MARK) : 0;
  char *valid_text;

  if (size == offset) {
    gw_set_error (error, GW_ERROR_INVALID, _ ("The input file is empty."));
    return nullptr;
  }
  if (!check_plain_text (text, error))
    return nullptr;
  if (g_utf8_validate_len (data + offset, size - offset, nullptr))
    return g_bytes_new_from_bytes (bytes, offset, size - offset);

  valid_text = g_utf8_make_valid (data + offset, (gssize) (size - offset));
  return g_bytes_new_take (valid_text, strlen (valid_text));
}

bool
gw_check_utf8 (GBytes *bytes, GError **error)
{
  const GwStringView text = gw_bytes_get_string_view (bytes);
  const char *invalid_byte;
  uint32_t line_number = 1;

  if (g_utf8_validate_len (text.start, gw_string_view_get_length (text), &invalid_byte))
    return true;

  for (const char *c = text.start; c < invalid_byte; c++)
    line_number += *c == '\n';
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("Line %u is not UTF-8 text. Save the file as UTF-8."), line_number);
}

GwStringView
gw_bytes_get_string_view (GBytes *bytes)
{
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);

  return (GwStringView){ data, data + size };
}
