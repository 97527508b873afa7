/* Everything but the frame and the rulers is drawn in units of one cell. */

#include "snake/render/gw-snake-scene.h"

#include "render/gw-rulers.h"
#include "snake/render/gw-snake-guide.h"
#include "snake/render/gw-snake-sprites.h"

static constexpr double FRAME_PIXELS = 4.0;
static constexpr int MIN_CELL_SIZE_FOR_LINES = 5;
static constexpr double UNREACHABLE_SHADE = 0.3;
static constexpr double MAX_SHADE = 0.7; /* Keeps the snake distinct from the floor. */

/* Returns a color that darkens with the distance of @cell. */
static GwColor
shade_reached_cell (const GwStepState *search, GwCellIndex cell, const GwPalette *palette)
{
  const double max_distance = gw_cost_to_double (gw_step_state_get_current (search).distance) + 1;
  const double fraction =
    gw_cost_to_double (gw_step_state_get_entry (search, cell).distance) / max_distance;

  return gw_palette_get_distance_color (palette, MAX_SHADE * MIN (fraction, 1));
}

/* One pixel a cell, scaled up. */
static void
paint_floor (cairo_t *cr, const GwSnakeScene *scene, const GwPalette *palette)
{
  const GwGrid *shape = &scene->game->board.shape;
  const GwWalls *walls = &scene->game->board.walls;
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, shape->column_count, shape->row_count);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (image);
  const int32_t stride = cairo_image_surface_get_stride (image) / (int32_t) sizeof *pixels;

  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    for (cell.column = 0; cell.column < shape->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (shape, cell);
      GwColor color = palette->floor;

      if (gw_walls_contains (walls, cell))
        color = palette->wall;
      else if (!gw_walls_is_reachable (walls, cell))
        color = gw_color_mix (palette->floor, palette->wall, UNREACHABLE_SHADE);
      else if (scene->search != nullptr &&
               gw_step_state_get_cell_state (scene->search, index) != GW_CELL_UNREACHED)
        color = shade_reached_cell (scene->search, index, palette);
      pixels[cell.row * stride + cell.column] = color;
    }
  }

  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, shape->column_count, shape->row_count);
  cairo_fill (cr);
  cairo_surface_destroy (image);
}

static void
paint_grid_lines (cairo_t *cr, const GwGrid *shape, double pixel_size, GwColor color)
{
  gw_set_color_with_alpha (cr, color, 0.55);
  for (int32_t row = 1; row < shape->row_count; row++)
    cairo_rectangle (cr, 0, row, shape->column_count, pixel_size);
  cairo_fill (cr);
  for (int32_t column = 1; column < shape->column_count; column++)
    cairo_rectangle (cr, column, 0, pixel_size, shape->row_count);
  cairo_fill (cr);
}

/* Starts at the path's end, so that the dots do not shift as the snake moves. */
static void
paint_path (cairo_t *cr, const GwBoard *board, const GwPlan *plan, GwColor color)
{
  static const double dots[] = { 0, 1.0 / 3 };

  for (uint32_t i = plan->path->move_count + 1; i > plan->progress; i--) {
    const GwPoint point = gw_snake_get_cell_center (board, plan->path->cells[i - 1]);

    cairo_line_to (cr, point.x, point.y);
  }
  gw_set_color (cr, color);
  cairo_set_line_width (cr, 0.17);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, nullptr, 0, 0);
}

/* Strokes the current path with an outline, for contrast on both body and floor. */
static void
stroke_with_outline (cairo_t *cr, double width, GwColor color, GwColor outline_color)
{
  gw_set_color (cr, outline_color);
  cairo_set_line_width (cr, 1.8 * width);
  cairo_stroke_preserve (cr);
  gw_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* A ring where the head was when the pilot searched. */
static void
paint_origin (cairo_t *cr, GwPoint center, const GwPalette *palette)
{
  gw_add_circle (cr, center, 0.3);
  stroke_with_outline (cr, 0.12, palette->current, palette->floor);
}

static void
paint_highlight (cairo_t *cr, GwCell cell, double pixel_size, const GwPalette *palette)
{
  cairo_rectangle (cr, cell.column, cell.row, 1, 1);
  stroke_with_outline (cr, MAX (0.1, 2 * pixel_size), palette->pointer, palette->floor);
}

static void
paint_frame (cairo_t *cr, double width, double height, GwColor color)
{
  cairo_rectangle (cr, 0, 0, width, height);
  gw_set_color (cr, color);
  cairo_set_line_width (cr, 2 * FRAME_PIXELS);
  cairo_stroke (cr);
}

void
gw_paint_snake (cairo_t *cr, const GwSnakeScene *scene, const GwPalette *palette, double width,
                double height)
{
  const GwGame *game = scene->game;
  const GwBoard *board = &game->board;
  const GwGrid *shape = &board->shape;
  const double move_remaining = 1 - scene->move_progress;
  /* The viewport's own margin holds the other half of the frame. */
  const GwViewport view = gw_viewport_make (shape, width - FRAME_PIXELS, height - FRAME_PIXELS,
                                            scene->ruler_size, (GwCamera){});
  const double cell = view.cell_size;

  if (cell < 1)
    return;

  cairo_save (cr);
  cairo_translate (cr, FRAME_PIXELS / 2, FRAME_PIXELS / 2);
  if (scene->ruler_size > 0)
    gw_paint_rulers (cr, &view, scene->coordinates, nullptr, palette);
  cairo_translate (cr, view.origin.x, view.origin.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_frame (cr, cell * shape->column_count, cell * shape->row_count, palette->wall);

  cairo_scale (cr, cell, cell);
  paint_floor (cr, scene, palette);
  if (scene->plan != nullptr && scene->plan->guide.kind != GW_GUIDE_NONE)
    gw_paint_guide (cr, &scene->plan->guide, board, nullptr, palette, cell);
  else if (cell >= MIN_CELL_SIZE_FOR_LINES)
    paint_grid_lines (cr, shape, 1 / cell, palette->line);
  if (game->ate && move_remaining > 0)
    gw_paint_apple (cr, gw_snake_get_cell_center (board, gw_board_get_head (board)), palette);
  gw_paint_snake_body (cr, game, move_remaining, palette);
  if (scene->plan != nullptr)
    paint_path (cr, board, scene->plan, palette->goal);
  if (board->food != GW_NO_FOOD)
    gw_paint_apple (cr, gw_snake_get_cell_center (board, board->food), palette);
  gw_paint_snake_head (cr, game, move_remaining, palette);
  if (scene->plan != nullptr && scene->plan->n_searches > 0 && scene->plan->progress > 0)
    paint_origin (cr, gw_snake_get_cell_center (board, scene->plan->path->cells[0]), palette);
  if (scene->highlighted_cell != nullptr)
    paint_highlight (cr, *scene->highlighted_cell, 1 / cell, palette);
  cairo_restore (cr);
}
