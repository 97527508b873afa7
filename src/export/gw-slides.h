/* Steps of a search as slides: heading, grid, tree or arrays, legend, frontier and caption. */

#pragma once

#include "export/gw-frame-sequence.h"
#include "grid/gw-coordinates.h"
#include "render/gw-view-options.h"
#include "search/gw-search-trace.h"

/* Returns a new string, or nullptr if @step has no note. */
typedef char *(*GwNoteFunc) (const void *notes, uint32_t step, GwCoordinateSystem coordinates);

/* All pointers are borrowed. */
typedef struct {
  GwSearchTrace *trace;
  GwCoordinateSystem coordinates;
  const char *title; /* Nullable, as is @notes. */
  const void *notes;
  GwNoteFunc get_note;
  bool with_queue;
  GwViewOptions view_options; /* A side view is omitted if the grid exceeds its limit. */
} GwSlides;

/* Returns a new sequence of steps @first to @last. It copies @slides and borrows its
 * pointers. */
GwFrameSequence *gw_slides_create_frames (const GwSlides *slides, uint32_t first, uint32_t last);
