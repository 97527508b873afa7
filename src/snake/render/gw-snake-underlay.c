#include "snake/render/gw-snake-underlay.h"

#include "snake/render/gw-snake-guide.h"
#include "snake/render/gw-snake-sprites.h"

#include <glib/gi18n.h>
#include <string.h>

static void
paint_underlay (const GwScene *scene, cairo_t *cr, const void *data)
{
  const GwSnakeUnderlay *self = data;

  cairo_save (cr);
  cairo_translate (cr, scene->view.origin.x, scene->view.origin.y);
  cairo_scale (cr, scene->view.cell_size, scene->view.cell_size);
  gw_paint_guide (cr, &self->guide, &self->board, scene->state, scene->palette,
                  scene->view.cell_size);
  gw_paint_snake_translucent (cr, &self->board, scene->palette);
  cairo_restore (cr);
}

static GwColor
get_legend_color (const GwPalette *palette)
{
  return gw_color_mix (palette->floor, palette->start, 0.55);
}

void
gw_snake_underlay_init (GwSnakeUnderlay *self, const GwBoard *board, GwGuide guide)
{
  const GwGrid *shape = &board->shape;
  const GwCellIndex last_index =
    gw_grid_cell_to_index (shape, (GwCell){ shape->row_count - 1, shape->column_count - 1 });

  self->layer =
    (GwSceneUnderlay){ paint_underlay, self, _ ("Body at the start"), get_legend_color };
  self->board = *board;
  self->guide = (GwGuide){ guide.kind, self->exits };
  if (guide.kind != GW_GUIDE_NONE)
    memcpy (self->exits, guide.exits, last_index + 1);
}
