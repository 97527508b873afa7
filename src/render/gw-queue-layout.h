/* Positions the entries of a frontier in the window and on slides. The cost is proportional to the
 * number of entries that fit, whatever the size of the frontier. */

#pragma once

#include "describe/gw-frontier-entry-text.h"
#include "render/gw-list-elision.h"
#include "render/gw-viewport.h"

#include <pango/pango.h>

/* The layout uses the first style in which every entry fits, and otherwise elides the last. */
typedef enum : uint8_t {
  GW_QUEUE_STYLE_ROWS,
  GW_QUEUE_STYLE_CHIPS,        /* Each run of equal keys starts a line, below a heading. */
  GW_QUEUE_STYLE_PACKED_CHIPS, /* Abbreviated chips. Each run's key precedes it on the line. */
} GwQueueStyle;

/* Returns the entry at @index. */
typedef GwFrontierEntry (*GwQueueEntryFunc) (gpointer data, uint32_t index);

/* Provides what determines the width and the group of each chip. */
typedef struct {
  GwQueueEntryFunc get_entry; /* nullptr allows only rows. */
  gpointer data;
  GwAlgorithmTraits traits; /* Entries are grouped by key, except in a stack. */
  GwCoordinateSystem coordinates;
  GwCost component_key; /* Replaces the key of every entry, unless it is 0. */
} GwChipSource;

typedef struct {
  uint32_t entry_count;
  const uint32_t *pinned; /* Indices that are elided last, in descending priority. */
  uint32_t pinned_count;
  GwChipSource chips;
} GwQueueContent;

/* In pixels. */
typedef struct {
  int width;
  int height; /* Between the front and back captions. */
  int line_height;
  int heading_height;
  int padding;         /* Left and right of the chips. */
  int chip_base_width; /* Of a chip without its digits, including the spacing. */
  int packed_chip_base_width;
  int gap_width;
  int digit_width;
  bool has_heading_in_caption; /* The first heading is beside the front caption, above y = 0. */
} GwQueueMetrics;

/* An entry, or a gap such as "14 more". */
typedef struct {
  GwElidedRow range;
  GwRectangle box;
  GwRectangle key_box; /* Of the heading or key. Its width is 0 unless the entry starts a run. */
} GwQueueItem;

typedef struct {
  GwQueueStyle style;
  GArray *items; /* Of GwQueueItem, in the order of the entries. */
  int height;
  bool is_elided;
} GwQueueLayout;

/* Returns the key of the entry at @index of @self. */
GwCost gw_chip_source_get_key (const GwChipSource *self, uint32_t index);

/* Sets the chip, gap and digit widths and has_heading_in_caption of @metrics, whose width and
 * padding must be set. They suit @content below @front_caption, in the font of @text_layout.
 * Overwrites the text of @text_layout. */
void gw_queue_metrics_measure_text (GwQueueMetrics *metrics, PangoLayout *text_layout,
                                    const GwQueueContent *content, const char *front_caption);

/* Lays out @content with @metrics. Release the result with gw_queue_layout_clear(). */
GwQueueLayout gw_queue_layout_compute (const GwQueueContent *content,
                                       const GwQueueMetrics *metrics);

/* Lays out one row for each GwElidedRow in @ranges, with @metrics. Release the result with
 * gw_queue_layout_clear(). */
GwQueueLayout gw_queue_layout_compute_rows (const GArray *ranges, const GwQueueMetrics *metrics);

/* Frees the items of @self. */
void gw_queue_layout_clear (GwQueueLayout *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwQueueLayout, gw_queue_layout_clear)
