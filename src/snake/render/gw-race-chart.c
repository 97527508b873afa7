#include "snake/render/gw-race-chart.h"

#include <glib/gi18n.h>

static constexpr double MARKER_RADIUS = 6.0;
static constexpr int MARKER_POINT_COUNT = 7;
static constexpr int MIN_MOVES_SHOWN = 100;

static GwSeries
create_series (const GwRaceEntry *race_entries, GwPilotKind kind, const GwPalette *palette)
{
  const GwColor colors[] = { palette->goal, gw_color_mix (palette->frontier, palette->text, 0.25),
                             palette->current, palette->start, palette->text };

  return (GwSeries){
    .color = colors[kind % G_N_ELEMENTS (colors)],
    .style = kind == GW_PILOT_PROGRAM ? 0 : GW_N_PILOTS - 1 - kind,
    .points = race_entries[kind].points,
    .n_points = race_entries[kind].n_points,
    .has_ended = race_entries[kind].game.result == GW_GAME_WON,
  };
}

/* Writes to @points a polyline that starts and ends at @center: the marker of a lost game. Returns
 * the point count, which is 0 for any other @result. */
static uint32_t
build_result_marker (GwGameResult result, GwPoint center, GwPoint radius, GwPoint *points)
{
  static const GwPoint cross[MARKER_POINT_COUNT] = { { 0, 0 },  { -1, -1 }, { 1, 1 }, { 0, 0 },
                                                     { -1, 1 }, { 1, -1 },  { 0, 0 } };
  static const GwPoint hourglass[MARKER_POINT_COUNT] = { { 0, 0 },  { -1, -1 }, { 1, -1 }, { 0, 0 },
                                                         { -1, 1 }, { 1, 1 },   { 0, 0 } };
  const GwPoint *shape = result == GW_GAME_DIED ? cross : hourglass;

  if (result != GW_GAME_DIED && result != GW_GAME_STALLED)
    return 0;
  for (int i = 0; i < MARKER_POINT_COUNT; i++)
    points[i] = (GwPoint){ center.x + shape[i].x * radius.x, center.y + shape[i].y * radius.y };
  return MARKER_POINT_COUNT;
}

void
gw_paint_race_chart (cairo_t *cr, const GwRaceEntry *race_entries, uint32_t entry_count,
                     const GwPalette *palette, GwRectangle area, double font_size)
{
  GwSeries series[2 * GW_N_PILOT_KINDS];
  GwPoint markers[GW_N_PILOT_KINDS][MARKER_POINT_COUNT];
  GwChart chart = {
    .x_title = _ ("Snake length by move"),
    .y_title = "", /* It would overlap the ends of the lines. */
    .x_limit = MIN_MOVES_SHOWN,
    .y_limit = gw_board_count_cells (&race_entries[0].game.board),
    .series = series,
    .n_series = 2 * entry_count,
  };
  GwPoint radius;

  for (uint32_t kind = 0; kind < entry_count; kind++)
    chart.x_limit = MAX (chart.x_limit, race_entries[kind].game.move_count);
  /* The axis labels take about 3 × @font_size of the height. */
  radius =
    (GwPoint){ MARKER_RADIUS * (double) chart.x_limit / area.width,
               MARKER_RADIUS * (double) chart.y_limit / MAX (area.height - 3 * font_size, 1) };

  for (uint32_t kind = 0; kind < entry_count; kind++) {
    const GwRaceEntry *race_entry = &race_entries[kind];

    series[kind] = create_series (race_entries, (GwPilotKind) kind, palette);
    series[entry_count + kind] = (GwSeries){
      .color = series[kind].color,
      .points = markers[kind],
      .n_points =
        build_result_marker (race_entry->game.result, race_entry->points[race_entry->n_points - 1],
                             radius, markers[kind]),
    };
  }
  area.x += MARKER_RADIUS;
  area.width -= 2 * MARKER_RADIUS;
  gw_chart_paint (&chart, cr, palette, area, font_size);
}

void
gw_paint_race_key (cairo_t *cr, const GwRaceEntry *race_entries, GwPilotKind kind,
                   const GwPalette *palette, GwRectangle area)
{
  const GwSeries line = create_series (race_entries, kind, palette);
  const GwPoint end = { area.x + area.width - MARKER_RADIUS - 2, area.y + area.height / 2 };
  GwPoint marker[MARKER_POINT_COUNT];
  const uint32_t n_points = build_result_marker (race_entries[kind].game.result, end,
                                                 (GwPoint){ MARKER_RADIUS, MARKER_RADIUS }, marker);

  area.width = end.x - area.x;
  gw_chart_paint_key (&line, cr, area);
  for (uint32_t i = 0; i < n_points; i++)
    cairo_line_to (cr, marker[i].x, marker[i].y);
  cairo_stroke (cr);
  if (line.has_ended) {
    gw_add_circle (cr, end, 0.75 * MARKER_RADIUS);
    cairo_fill (cr);
  }
}
