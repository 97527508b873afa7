/* Length against moves, for every pilot in a race. A line ends in a dot if the pilot won, a
 * cross if it died, and an hourglass if it stalled. */

#pragma once

#include "render/gw-chart.h"
#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"

constexpr uint32_t GW_RACE_MAX_POINTS = 512; /* Must be even. */

typedef struct {
  GwGame game;
  GwPoint points[GW_RACE_MAX_POINTS]; /* Move count and length. The last is the current state. */
  uint32_t n_points;
  uint32_t stride; /* The moves between two points. */
} GwRaceEntry;

/* Paints the chart in @area. @race_entries has @entry_count elements, by GwPilotKind. */
void gw_paint_race_chart (cairo_t *cr, const GwRaceEntry *race_entries, uint32_t entry_count,
                          const GwPalette *palette, GwRectangle area, double font_size);

/* Paints the legend sample of @kind in @area: its line and end marker. */
void gw_paint_race_key (cairo_t *cr, const GwRaceEntry *race_entries, GwPilotKind kind,
                        const GwPalette *palette, GwRectangle area);
