#include "snake/render/gw-snake-sprites.h"

#include <math.h>

static constexpr double NECK_WIDTH = 0.74;
static constexpr double TAIL_WIDTH = 0.46;

/* The body is this many strokes, each of one width and color, however long it is. */
static constexpr int N_BANDS = 64;

static constexpr GwColor TAIL_TINT = 0x8fd14f;
static constexpr GwColor EYE_WHITE = 0xffffff;
static constexpr GwColor EYE_BLACK = 0x14161c;

GwPoint
gw_snake_get_cell_center (const GwBoard *board, GwCellIndex index)
{
  const GwCell cell = gw_grid_index_to_cell (&board->shape, index);

  return (GwPoint){ cell.column + 0.5, cell.row + 0.5 };
}

/* Returns the point @offset cells behind the head, extending into the previous tail cell. */
static GwPoint
get_body_point (const GwGame *game, double offset)
{
  const GwBoard *board = &game->board;
  const uint32_t position = MIN ((uint32_t) offset, board->length - 1);
  const GwPoint from = gw_snake_get_cell_center (board, gw_board_get_segment (board, position));
  const GwPoint to = gw_snake_get_cell_center (board, position + 1 < board->length
                                                        ? gw_board_get_segment (board, position + 1)
                                                        : game->old_tail);
  const double fraction = offset - position;

  return (GwPoint){ from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction };
}

static void
fill_circle (cairo_t *cr, GwPoint center, double radius, GwColor color)
{
  gw_add_circle (cr, center, radius);
  gw_set_color (cr, color);
  cairo_fill (cr);
}

void
gw_paint_apple (cairo_t *cr, GwPoint center, const GwPalette *palette)
{
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  fill_circle (cr, (GwPoint){ -0.08, 0.07 }, 0.32, palette->goal);
  fill_circle (cr, (GwPoint){ 0.08, 0.07 }, 0.32, palette->goal);
  fill_circle (cr, (GwPoint){ -0.18, -0.03 }, 0.07, gw_color_mix (palette->goal, EYE_WHITE, 0.6));

  cairo_move_to (cr, 0, -0.22);
  cairo_curve_to (cr, 0, -0.42, 0.12, -0.48, 0.28, -0.47);
  cairo_curve_to (cr, 0.27, -0.3, 0.16, -0.23, 0, -0.22);
  gw_set_color (cr, palette->start);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Adds the body between the offsets @from and @to, with vertices only at turns. */
static void
add_body_section (cairo_t *cr, const GwGame *game, double from, double to)
{
  GwPoint last = get_body_point (game, from);

  cairo_move_to (cr, last.x, last.y);
  for (uint32_t position = (uint32_t) from + 1; position < to; position++) {
    const GwPoint next = get_body_point (game, position + 1);

    if (next.x != last.x && next.y != last.y) {
      last = get_body_point (game, position);
      cairo_line_to (cr, last.x, last.y);
    }
  }
  last = get_body_point (game, to);
  cairo_line_to (cr, last.x, last.y);
}

/* Width and color vary toward the tail, so that adjacent segments are distinguishable. */
void
gw_paint_snake_body (cairo_t *cr, const GwGame *game, double move_remaining,
                     const GwPalette *palette)
{
  const double end = game->board.length - 1 + (game->ate ? 0 : move_remaining);
  const double band_length = (end - move_remaining) / N_BANDS;
  const GwColor tail_color =
    gw_color_mix (gw_color_mix (palette->start, TAIL_TINT, 0.6), palette->floor, 0.15);

  for (int band = N_BANDS - 1; band >= 0; band--) {
    const double fraction = (double) band / N_BANDS;

    add_body_section (cr, game, move_remaining + band * band_length,
                      move_remaining + (band + 1) * band_length);
    gw_set_color (cr, gw_color_mix (palette->start, tail_color, fraction));
    cairo_set_line_width (cr, NECK_WIDTH + (TAIL_WIDTH - NECK_WIDTH) * fraction * fraction);
    cairo_stroke (cr);
  }
}

static void
paint_eye (cairo_t *cr, GwPoint center, bool is_dead)
{
  fill_circle (cr, center, 0.16, EYE_WHITE);
  if (!is_dead) {
    fill_circle (cr, (GwPoint){ center.x + 0.05, center.y }, 0.085, EYE_BLACK);
    return;
  }

  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, center.x - 0.07, center.y - 0.07 * slope);
    cairo_line_to (cr, center.x + 0.07, center.y + 0.07 * slope);
  }
  gw_set_color (cr, EYE_BLACK);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}

/* Paints a star under the head. */
static void
paint_crash (cairo_t *cr, GwColor color)
{
  for (int point = 0; point < 20; point++) {
    const double radius = point % 2 == 0 ? 0.8 : 0.52;

    cairo_line_to (cr, 0.15 + radius * cos (point * G_PI / 10), radius * sin (point * G_PI / 10));
  }
  gw_set_color (cr, color);
  cairo_fill (cr);
}

void
gw_paint_snake_head (cairo_t *cr, const GwGame *game, double move_remaining,
                     const GwPalette *palette)
{
  const GwPoint center = get_body_point (game, move_remaining);
  const bool is_dead = game->result == GW_GAME_DIED;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, game->heading * G_PI_2);
  if (is_dead)
    paint_crash (cr, palette->frontier);
  fill_circle (cr, (GwPoint){ 0, 0 }, 0.47, palette->start);
  paint_eye (cr, (GwPoint){ 0.12, -0.2 }, is_dead);
  paint_eye (cr, (GwPoint){ 0.12, 0.2 }, is_dead);
  cairo_restore (cr);
}

void
gw_paint_snake_translucent (cairo_t *cr, const GwBoard *board, const GwPalette *palette)
{
  const GwGame static_game = {
    .board = *board,
    .heading =
      gw_board_get_direction (board, gw_board_get_segment (board, 1), gw_board_get_head (board)),
    .old_tail = gw_board_get_tail (board),
  };

  cairo_push_group (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gw_paint_snake_body (cr, &static_game, 0, palette);
  gw_paint_snake_head (cr, &static_game, 0, palette);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
}
