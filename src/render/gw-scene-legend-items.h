/* The items of the legend of a GwScene. */

#pragma once

#include "render/gw-scene-private.h"

constexpr int GW_MAX_LEGEND_ITEMS = 20;

typedef enum {
  GW_SWATCH_NONE,
  GW_SWATCH_SQUARE,
  GW_SWATCH_MARKER,
  GW_SWATCH_GOAL_MARKER,
  GW_SWATCH_SHADES,
  GW_SWATCH_GOAL_SIDE,
  GW_SWATCH_COMPONENTS,
  GW_SWATCH_CORNER,
  GW_SWATCH_LINE,
  GW_SWATCH_BADGE,
} GwSwatch;

typedef struct {
  const char *text;
  GwSwatch swatch;
  GwColor color;
  GwBadge badge;
} GwLegendItem;

typedef struct {
  GwLegendItem items[GW_MAX_LEGEND_ITEMS]; /* In descending priority. */
  size_t item_count;
  size_t essential_count;
  /* The range of items that are framed as visited, with its heading. It may be empty. */
  size_t visited_start;
  size_t visited_end;
  /* The range of items that explain moves. It may be empty. */
  size_t badge_start;
  size_t badge_end;
} GwLegend;

/* Returns the legend of @scene, with every badge if @has_badges. Its texts are static. */
GwLegend gw_legend_build (const GwScene *scene, bool has_badges);
