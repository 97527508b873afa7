/* The user's choice of how a search is drawn. It never affects the search itself. */

#pragma once

#include <glib.h>

/* What a reached cell is labeled with. */
typedef enum : unsigned char {
  GW_NUMBERS_DISTANCE, /* Its distance, or its priority if the algorithm uses a heuristic. */
  GW_NUMBERS_ORDER,    /* The step that dequeued it. */
  GW_NUMBERS_GHF,      /* g, h and the priority; without a heuristic, only the distance. */
  GW_N_NUMBER_MODES,
} GwNumberMode;

/* What is shown beside the grid. */
typedef enum : unsigned char {
  GW_SIDE_VIEW_NONE,
  GW_SIDE_VIEW_TREE,
  GW_SIDE_VIEW_ARRAYS,
  GW_N_SIDE_VIEWS,
} GwSideView;

/* Zero-initialized options select the plain grid with distances. */
typedef struct {
  bool shading; /* Shades expanded cells by distance. */
  GwNumberMode numbers;
  bool as_graph; /* Draws nodes and edges instead of cells. */
  GwSideView side_view;
  bool marks_overestimates; /* Applies only to an inadmissible heuristic. */
} GwViewOptions;

constexpr GwViewOptions GW_DEFAULT_VIEW_OPTIONS = { .shading = true, .marks_overestimates = true };

/* Returns the static name of @mode in settings and options: "distance", "order" or "ghf". */
const char *gw_number_mode_get_name (GwNumberMode mode);

/* Sets @mode from @name, in any letter case. Returns false, leaving @mode, if it is unknown. */
bool gw_number_mode_parse (const char *name, GwNumberMode *mode);

/* Returns the static name of @side_view in settings and options: "none", "tree" or "arrays". */
const char *gw_side_view_get_name (GwSideView side_view);

/* Sets @side_view from @name, in any letter case. Returns false, leaving @side_view, if it is
 * unknown. */
bool gw_side_view_parse (const char *name, GwSideView *side_view);
