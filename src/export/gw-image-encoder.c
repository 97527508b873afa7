#include "export/gw-image-encoder.h"

#include "export/gw-gif-writer.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

constexpr double PNG_SCALE = 2.0;
constexpr double POINTS_PER_UNIT = 0.75;

static const char *const extensions[GW_N_IMAGE_FORMATS] = { "png", "svg", "pdf", "gif" };

const char *
gw_image_format_get_extension (GwImageFormat format)
{
  return extensions[format];
}

bool
gw_image_format_find (const char *name, GwImageFormat *format)
{
  const char *dot = strrchr (name, '.');
  const int index = dot != nullptr ? gw_find_name (dot + 1, extensions, GW_N_IMAGE_FORMATS) : -1;

  if (index >= 0)
    *format = (GwImageFormat) index;
  return index >= 0;
}

static cairo_status_t
append_bytes (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
write_png (const GwFrameSequence *frames, GString *output)
{
  cairo_surface_t *image = gw_frame_sequence_render_frame (frames, 0, PNG_SCALE);

  cairo_surface_write_to_png_stream (image, append_bytes, output);
  cairo_surface_destroy (image);
}

static void
write_svg (const GwFrameSequence *frames, GString *output)
{
  cairo_surface_t *svg =
    cairo_svg_surface_create_for_stream (append_bytes, output, frames->width, frames->height);
  cairo_t *cr = gw_create_frame_context (svg, 1);

  cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PX);
  gw_frame_sequence_paint_frame (frames, cr, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (svg);
}

static bool
write_pdf (const GwFrameSequence *frames, GString *output, GwProgressFunc progress, void *data)
{
  const uint32_t frame_count = gw_frame_sequence_count_frames (frames);
  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (
    append_bytes, output, frames->width * POINTS_PER_UNIT, frames->height * POINTS_PER_UNIT);
  cairo_t *cr = gw_create_frame_context (pdf, POINTS_PER_UNIT);
  uint32_t frame = 0;

  for (; frame < frame_count && progress (data, (double) frame / frame_count); frame++) {
    char label[16];

    /* So that a viewer's "go to page 7" shows step 7. */
    g_snprintf (label, sizeof label, "%u", gw_frame_sequence_get_step (frames, frame));
    cairo_pdf_surface_set_page_label (pdf, label);
    gw_frame_sequence_paint_frame (frames, cr, frame);
    cairo_surface_show_page (pdf);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (pdf);
  return frame == frame_count;
}

GBytes *
gw_encode_frames (const GwFrameSequence *frames, GwImageFormat format, GwProgressFunc progress,
                  void *data)
{
  g_autoptr (GString) output = g_string_new (nullptr);
  bool is_complete = true;

  if (format == GW_IMAGE_PNG)
    write_png (frames, output);
  else if (format == GW_IMAGE_SVG)
    write_svg (frames, output);
  else if (format == GW_IMAGE_PDF)
    is_complete = write_pdf (frames, output, progress, data);
  else
    is_complete = gw_gif_write (frames, output, progress, data);
  return is_complete && progress (data, 1) ? g_string_free_to_bytes (g_steal_pointer (&output))
                                           : nullptr;
}
