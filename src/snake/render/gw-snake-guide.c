#include "snake/render/gw-snake-guide.h"

#include <math.h>

static constexpr int MIN_CELL_SIZE_FOR_ARROWS = 10;
#define N_EXIT_SETS (1 << GW_N_SIDES)

/* Returns a new surface of 3 × 3 cells with an arrow from the center cell for each of @exits.
 * Copying it is much faster than stroking every arrow. */
static cairo_surface_t *
create_arrow_tile (uint32_t exits, int size, double width, GwColor color)
{
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * size, 3 * size);
  cairo_t *cr = cairo_create (tile);
  const double center = size + floor ((size - width) / 2) + width / 2;
  const double arrow = MAX (3, 0.11 * size);

  cairo_translate (cr, center, center);
  gw_set_color (cr, color);
  for (GwDirection side = GW_RIGHT; side <= GW_UP; side++, cairo_rotate (cr, G_PI_2)) {
    if ((exits & 1U << side) == 0)
      continue;
    cairo_rectangle (cr, -width / 2, -width / 2, size + width, width);
    cairo_fill (cr);
    if (size >= MIN_CELL_SIZE_FOR_ARROWS) {
      cairo_move_to (cr, size / 2.0 + arrow, 0);
      cairo_rel_line_to (cr, -1.8 * arrow, arrow);
      cairo_rel_line_to (cr, 0, -2 * arrow);
      cairo_fill (cr);
    }
  }
  cairo_destroy (cr);
  return tile;
}

/* Omits edges between two body segments. */
static uint32_t
get_visible_exits (const GwGuide *guide, const GwBoard *board, GwCellIndex cell)
{
  uint32_t exits = gw_guide_get_exits (guide, cell);

  for (GwDirection side = GW_RIGHT; side <= GW_UP && board->slots[cell] != 0; side++) {
    if (board->slots[cell + (GwCellIndex) gw_grid_get_index_offset (&board->shape, side)] != 0)
      exits &= ~(1U << side);
  }
  return exits;
}

void
gw_paint_guide (cairo_t *cr, const GwGuide *guide, const GwBoard *board, const GwStepState *search,
                const GwPalette *palette, double cell_size)
{
  const GwGrid *shape = &board->shape;
  const int size = (int) cell_size;
  const double width = guide->kind == GW_GUIDE_CYCLE ? MAX (1, round (size / 16.0)) : 1;
  const GwColor color = gw_color_mix (palette->floor, palette->dim_text, 0.55);
  cairo_surface_t *tiles[N_EXIT_SETS] = { nullptr };

  cairo_save (cr);
  cairo_scale (cr, 1 / cell_size, 1 / cell_size);
  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    for (cell.column = 0; cell.column < shape->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (shape, cell);
      const uint32_t exits = get_visible_exits (guide, board, index);

      if (exits == 0 ||
          (search != nullptr && gw_step_state_get_cell_state (search, index) != GW_CELL_UNREACHED))
        continue;
      if (tiles[exits] == nullptr)
        tiles[exits] = create_arrow_tile (exits, size, width, color);
      cairo_set_source_surface (cr, tiles[exits], (cell.column - 1) * cell_size,
                                (cell.row - 1) * cell_size);
      cairo_paint (cr);
    }
  }
  cairo_restore (cr);

  for (int i = 0; i < N_EXIT_SETS; i++)
    cairo_surface_destroy (tiles[i]);
}
