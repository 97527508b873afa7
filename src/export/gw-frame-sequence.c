#include "export/gw-frame-sequence.h"

void
gw_frame_sequence_free (GwFrameSequence *self)
{
  if (self->clear != nullptr)
    self->clear (self);
  g_free (self);
}

void
gw_frame_sequence_set_max_frames (GwFrameSequence *self, uint32_t max_frames)
{
  g_return_if_fail (max_frames >= 2);

  self->stride = MAX (1, (self->last - self->first + max_frames - 2) / (max_frames - 1));
}

uint32_t
gw_frame_sequence_count_frames (const GwFrameSequence *self)
{
  return 1 + (self->last - self->first + self->stride - 1) / self->stride;
}

uint32_t
gw_frame_sequence_get_step (const GwFrameSequence *self, uint32_t frame)
{
  return MIN (self->first + frame * self->stride, self->last);
}

cairo_t *
gw_create_frame_context (cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Line breaks must be independent of the scale, and antialiasing of the subpixel layout. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_scale (cr, scale, scale);
  return cr;
}

void
gw_frame_sequence_paint_frame (const GwFrameSequence *self, cairo_t *cr, uint32_t frame)
{
  cairo_save (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  self->paint (self, cr, gw_frame_sequence_get_step (self, frame));
  cairo_restore (cr);
}

cairo_region_t *
gw_frame_sequence_paint_next_frame (const GwFrameSequence *self, cairo_t *cr, uint32_t frame)
{
  cairo_region_t *damage = nullptr;

  if (frame > 0 && self->repaint != nullptr) {
    cairo_save (cr);
    damage = self->repaint (self, cr, gw_frame_sequence_get_step (self, frame - 1),
                            gw_frame_sequence_get_step (self, frame));
    cairo_restore (cr);
  }
  if (damage != nullptr)
    return damage;
  gw_frame_sequence_paint_frame (self, cr, frame);
  return cairo_region_create_rectangle (
    &(cairo_rectangle_int_t){ 0, 0, self->width, self->height });
}

cairo_surface_t *
gw_frame_sequence_render_frame (const GwFrameSequence *self, uint32_t frame, double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, (int) (self->width * scale), (int) (self->height * scale));
  cairo_t *cr = gw_create_frame_context (image, scale);

  gw_frame_sequence_paint_frame (self, cr, frame);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
