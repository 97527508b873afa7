/* A range of steps that can be painted as image frames. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* The frames show step @first, every @stride-th step after it, and step @last. An implementation
 * embeds this as the first member of its struct. */
typedef struct GwFrameSequence GwFrameSequence;
struct GwFrameSequence {
  int width;
  int height;
  uint32_t first;
  uint32_t last;
  uint32_t stride;
  char summary[160]; /* Describes the omitted steps; empty if there are none. */

  void (*paint) (const GwFrameSequence *self, cairo_t *cr, uint32_t step);
  /* Nullable. Turns the picture of @previous_step on @cr into that of @step. Returns the new
   * region that it painted, or nullptr, without painting, if it cannot. */
  cairo_region_t *(*repaint) (const GwFrameSequence *self, cairo_t *cr, uint32_t previous_step,
                              uint32_t step);
  double (*get_seconds) (const GwFrameSequence *self, uint32_t step);
  void (*clear) (GwFrameSequence *self); /* Nullable. Frees the implementation's members. */
};

/* Frees @self and its members. */
void gw_frame_sequence_free (GwFrameSequence *self);

/* Sets the smallest stride that gives at most @max_frames frames. @max_frames must be at least
 * 2. */
void gw_frame_sequence_set_max_frames (GwFrameSequence *self, uint32_t max_frames);

/* Returns the number of frames. */
uint32_t gw_frame_sequence_count_frames (const GwFrameSequence *self);

/* Returns the step that frame number @frame shows. */
uint32_t gw_frame_sequence_get_step (const GwFrameSequence *self, uint32_t frame);

/* Returns a new RGB24 surface with frame number @frame, scaled by @scale. */
cairo_surface_t *gw_frame_sequence_render_frame (const GwFrameSequence *self, uint32_t frame,
                                                 double scale);

/* Returns a new context that paints frames on @surface, scaled by @scale. It caches text layouts,
 * so use one for all frames. */
cairo_t *gw_create_frame_context (cairo_surface_t *surface, double scale);

/* Paints frame number @frame on the frame context @cr, over a white background. */
void gw_frame_sequence_paint_frame (const GwFrameSequence *self, cairo_t *cr, uint32_t frame);

/* Like gw_frame_sequence_paint_frame(), but faster. Unless @frame is 0, @cr must hold the frame
 * before it. Returns the region that may have changed, which the caller destroys. */
cairo_region_t *gw_frame_sequence_paint_next_frame (const GwFrameSequence *self, cairo_t *cr,
                                                    uint32_t frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFrameSequence, gw_frame_sequence_free)
