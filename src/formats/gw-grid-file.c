#include "formats/gw-grid-file.h"

#include "formats/gw-image-decoder.h"
#include "formats/gw-image-reader.h"
#include "formats/gw-micromouse.h"
#include "formats/gw-movingai-map.h"
#include "formats/gw-native.h"
#include "formats/text/gw-text-reader.h"
#include "io/gw-file-read.h"
#include "io/gw-file-write.h"

#include <glib/gi18n.h>

constexpr int SIGNATURE_SIZE = 1024;

void
gw_load_result_clear (GwLoadResult *self)
{
  gw_grid_data_clear (&self->data);
  g_clear_pointer (&self->etag, g_free);
  g_clear_pointer (&self->summary, g_free);
}

/* Detects a Moving AI .scen file, which the text reader would misread as a table. */
static bool
is_scenario_list (GwStringView text)
{
  g_autoptr (GRegex) signature =
    g_regex_new ("\\Aversion 1(\\.0)?\\s+\\d+\\s+\\S+\\.map\\s", G_REGEX_RAW, 0, nullptr);

  return g_regex_match_full (signature, text.start,
                             (gssize) MIN (gw_string_view_get_length (text), SIGNATURE_SIZE), 0, 0,
                             nullptr, nullptr);
}

static bool
read_text (GBytes *bytes, GwGridBuilder *builder, bool *is_native, GError **error)
{
  g_autoptr (GBytes) decoded = gw_decode_text (bytes, error);
  GwStringView text;

  if (decoded == nullptr)
    return false;
  text = gw_bytes_get_string_view (decoded);
  if (is_scenario_list (text))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("This is a list of Moving AI scenarios, not a grid. Open its .map file, "
         "or run it with “gridwave-cli scenarios”."));
  if (gw_movingai_map_recognize (text))
    return gw_movingai_map_read (text, builder, error);

  *is_native = gw_native_recognize (text);
  if (*is_native)
    return gw_check_utf8 (bytes, error) && gw_native_read (text, builder, error);
  return gw_micromouse_recognize (text) ? gw_micromouse_read (text, builder, error)
                                        : gw_text_reader_read (text, builder, error);
}

bool
gw_grid_file_parse (GBytes *bytes, const char *name, const GwReadOptions *options,
                    GwLoadResult *load_result, GError **error)
{
  static const GwReadOptions default_options;
  g_auto (GwGridBuilder) builder =
    gw_grid_builder_make (options != nullptr ? options : &default_options);
  const bool is_image =
    gw_image_has_signature (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));
  bool is_native = false;

  if (is_image ? !gw_image_reader_read (bytes, &builder, error)
               : !read_text (bytes, &builder, &is_native, error))
    return gw_prefix_error_with_name (name, error);

  *load_result = (GwLoadResult){ .is_native = is_native, .is_image = is_image };
  load_result->data = (GwGridData){
    .problem = gw_grid_builder_make_problem (&builder),
    .coordinates = builder.coordinates,
    .lesson = g_steal_pointer (&builder.lesson),
  };
  if (builder.summary->len > 0)
    load_result->summary = g_strdup_printf (C_ ("sentence", "%s."), builder.summary->str);
  return true;
}

bool
gw_grid_file_read (GInputStream *stream, const char *name, const GwReadOptions *options,
                   GwLoadResult *load_result, GError **error)
{
  g_autoptr (GBytes) bytes = gw_stream_read_bytes (stream, gw_image_has_signature, error);

  if (bytes == nullptr)
    return gw_prefix_error_with_name (name, error);
  return gw_grid_file_parse (bytes, name, options, load_result, error);
}

bool
gw_grid_file_load (GFile *file, const GwReadOptions *options, GwLoadResult *load_result,
                   GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autofree char *etag = nullptr;
  g_autoptr (GInputStream) stream = gw_file_open (file, &etag, error);

  if (stream == nullptr)
    return gw_prefix_error_with_name (name, error);
  if (!gw_grid_file_read (stream, name, options, load_result, error))
    return false;

  load_result->etag = g_steal_pointer (&etag);
  return true;
}

static bool
check_save (GFile *file, GBytes *bytes, const char *etag, GError **error)
{
  g_autofree char *current_etag = gw_file_query_attribute (file, G_FILE_ATTRIBUTE_ETAG_VALUE);

  if (g_bytes_get_size (bytes) > GW_MAX_FILE_BYTES)
    return gw_set_file_too_large_error (error);
  if (etag != nullptr && current_etag != nullptr && !g_str_equal (etag, current_etag)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file has been changed since it was opened."));
    return false;
  }
  return true;
}

bool
gw_grid_file_save (GFile *file, const GwGridData *grid_data, const char *etag, char **new_etag,
                   GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autoptr (GBytes) bytes = gw_native_write (grid_data);

  if (!check_save (file, bytes, etag, error))
    return gw_prefix_error_with_name (name, error);
  if (!gw_write_file (file, bytes, error))
    return false;
  if (new_etag != nullptr)
    *new_etag = gw_file_query_attribute (file, G_FILE_ATTRIBUTE_ETAG_VALUE);
  return true;
}
