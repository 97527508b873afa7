/* Draws the three arrays as tables with the shape of the grid. */

#include "render/panes/gw-side-scene-private.h"

#include <math.h>

/* In multiples of the titles' font size. */
constexpr double TITLE_HEIGHT = 1.2;
constexpr double TABLE_GAP = 0.4;
constexpr double MAX_CELL_HEIGHT = 2.8;

constexpr double MAX_TITLE_FRACTION = 0.04; /* Of the area's height. */

/* The row indices' width and the column indices' height, in cells. */
constexpr double RULER_SIZE = 0.7;

constexpr double MAX_CELL_ASPECT = 2.2;
constexpr double LABEL_FILL = 0.82; /* The fraction of a cell's height that a label may fill. */

typedef struct {
  const GwSideScene *scene;
  const GwGrid *grid;
  int tables_per_row;
  int table_row_count;
  double cell_width;
  double cell_height;
  double font_size;
} Geometry;

static double
get_title_size (const GwSideScene *scene)
{
  return fmax (1, fmin (scene->font_size, scene->area.height * MAX_TITLE_FRACTION));
}

static Geometry
compute_geometry_for_columns (const GwSideScene *scene, int tables_per_row)
{
  const GwGrid *grid = scene->grid_scene->problem->grid;
  const int table_row_count = (GW_N_ARRAYS + tables_per_row - 1) / tables_per_row;
  const double gap = TABLE_GAP * get_title_size (scene);
  const double max_width =
    ((scene->area.width - 2 + gap) / tables_per_row - gap) / (grid->column_count + RULER_SIZE);
  const double max_height = ((scene->area.height - 2 + gap) / table_row_count - gap -
                             TITLE_HEIGHT * get_title_size (scene)) /
                            (grid->row_count + RULER_SIZE);
  const double height =
    fmax (1, floor (fmin (fmin (max_height, max_width), MAX_CELL_HEIGHT * get_title_size (scene))));
  const double width = fmax (1, floor (fmin (max_width, height * MAX_CELL_ASPECT)));
  const double font_size =
    fmin (height * LABEL_FILL, (width - 1) / gw_side_scene_get_label_aspect (scene));

  return (Geometry){
    scene,
    grid,
    tables_per_row,
    table_row_count,
    width,
    height,
    fmin (font_size, GW_MAX_LABEL_SCALE * scene->font_size),
  };
}

/* Arranges the tables in the number of columns that gives the largest labels. */
static Geometry
compute_geometry (const GwSideScene *scene)
{
  Geometry best = compute_geometry_for_columns (scene, 1);

  for (int tables_per_row = 2; tables_per_row <= GW_N_ARRAYS; tables_per_row++) {
    const Geometry candidate = compute_geometry_for_columns (scene, tables_per_row);

    if (candidate.font_size > best.font_size)
      best = candidate;
  }
  return best;
}

/* Returns the top left corner of the first cell of the table @kind. */
static GwPoint
get_table_origin (const Geometry *self, GwArrayKind kind)
{
  const GwRectangle area = self->scene->area;
  const double gap = TABLE_GAP * get_title_size (self->scene);
  const double left = RULER_SIZE * self->cell_width;
  const double top = RULER_SIZE * self->cell_height + TITLE_HEIGHT * get_title_size (self->scene);
  const double x_stride = left + self->grid->column_count * self->cell_width + gap;
  const double y_stride = top + self->grid->row_count * self->cell_height + gap;
  const int column = (int) kind % self->tables_per_row;
  const int row = (int) kind / self->tables_per_row;

  return (GwPoint){
    round (area.x + (area.width + gap) / 2 + (column - self->tables_per_row / 2.0) * x_stride +
           left),
    round (area.y + (area.height + gap) / 2 + (row - self->table_row_count / 2.0) * y_stride + top),
  };
}

static GwPoint
get_cell_center (const Geometry *self, GwPoint origin, double row, double column)
{
  return (GwPoint){ origin.x + (column + 0.5) * self->cell_width,
                    origin.y + (row + 0.5) * self->cell_height };
}

static void
add_cell (const Geometry *self, cairo_t *cr, GwPoint origin, GwCell cell, double inset)
{
  cairo_rectangle (cr, origin.x + cell.column * self->cell_width + inset,
                   origin.y + cell.row * self->cell_height + inset,
                   self->cell_width - 1 - 2 * inset, self->cell_height - 1 - 2 * inset);
}

static void
paint_title (const Geometry *self, cairo_t *cr, GwPoint origin, GwArrayKind kind)
{
  g_autoptr (PangoLayout) layout = gw_create_text_layout (
    cr, gw_array_kind_get_name (kind), get_title_size (self->scene), PANGO_WEIGHT_BOLD);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_layout_get_font_description (layout));

  pango_font_description_set_family_static (font, "Monospace");
  pango_layout_set_font_description (layout, font);
  gw_set_color (cr, self->scene->grid_scene->palette->text);
  cairo_move_to (cr, origin.x,
                 round (origin.y - RULER_SIZE * self->cell_height -
                        TITLE_HEIGHT * get_title_size (self->scene)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_indices (const Geometry *self, cairo_t *cr, GwPoint origin)
{
  const GwScene *grid_scene = self->scene->grid_scene;
  const int32_t first_index = gw_coordinate_system_get_origin (grid_scene->coordinates);
  const double ruler_center = -(1 + RULER_SIZE) / 2 - 0.04;

  gw_use_number_font (
    cr, fmax (GW_MIN_LABEL_SIZE, fmin (self->font_size * 0.8, self->scene->font_size)),
    PANGO_WEIGHT_NORMAL);
  gw_set_color (cr, grid_scene->palette->dim_text);
  for (int32_t row = 0; row < self->grid->row_count; row++)
    gw_show_number (cr, get_cell_center (self, origin, row, ruler_center),
                    gw_format_count (row + first_index).text);
  for (int32_t column = 0; column < self->grid->column_count; column++)
    gw_show_number (cr, get_cell_center (self, origin, ruler_center, column),
                    gw_format_count (column + first_index).text);
}

/* Draws @text at @center, shrunk if it is wider than a cell. */
static void
show_value (const Geometry *self, cairo_t *cr, GwPoint center, const char *text)
{
  const double scale = fmin (1, (self->cell_width - 1) / gw_measure_number (cr, text));

  cairo_save (cr);
  if (scale > 0 && scale < 1)
    cairo_set_font_size (cr, self->font_size * scale);
  gw_show_number (cr, center, text);
  cairo_restore (cr);
}

static void
paint_element (const Geometry *self, cairo_t *cr, const GwSearchArrays *arrays, GwArrayKind kind,
               GwCell cell)
{
  const GwScene *grid_scene = self->scene->grid_scene;
  const GwPalette *palette = grid_scene->palette;
  const GwPoint origin = get_table_origin (self, kind);
  const GwArrayElement element = gw_search_arrays_get_element (arrays, kind, cell);
  const bool is_open = gw_grid_is_open (self->grid, cell);
  GwColor fill = is_open ? palette->floor : palette->wall;
  GwColor text = palette->dim_text;

  if (element.is_written_by_step && element.is_last_write) {
    fill = palette->frontier;
    text = palette->on_frontier;
  } else if (element.node != nullptr) {
    fill = element.is_written_by_step ? gw_color_mix (palette->floor, palette->frontier, 0.35)
                                      : gw_side_scene_get_closed_color (self->scene, element.node);
    text = palette->text;
  }
  add_cell (self, cr, origin, cell, 0);
  gw_set_color (cr, fill);
  cairo_fill (cr);

  if (element.is_last_write) {
    add_cell (self, cr, origin, cell, 0);
    gw_set_color (cr, palette->text);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
  }
  gw_set_color (cr, text);
  if (is_open)
    show_value (self, cr, get_cell_center (self, origin, cell.row, cell.column),
                gw_search_arrays_format_value (arrays, kind, cell, grid_scene->coordinates).text);
}

static void
paint_table (const Geometry *self, cairo_t *cr, const GwSearchArrays *arrays, GwArrayKind kind)
{
  const GwScene *grid_scene = self->scene->grid_scene;
  const GwPoint origin = get_table_origin (self, kind);

  paint_title (self, cr, origin, kind);
  paint_indices (self, cr, origin);
  cairo_rectangle (cr, origin.x - 1, origin.y - 1, self->grid->column_count * self->cell_width + 1,
                   self->grid->row_count * self->cell_height + 1);
  gw_set_color (cr, grid_scene->palette->line);
  cairo_fill (cr);

  /* Unset values are drawn first, in a lighter weight. */
  for (int is_set = 0; is_set < 2; is_set++) {
    gw_use_number_font (cr, fmax (1, floor (self->font_size)),
                        is_set ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    for (GwCell cell = {}; cell.row < self->grid->row_count; cell.row++) {
      for (cell.column = 0; cell.column < self->grid->column_count; cell.column++) {
        if ((gw_search_arrays_get_element (arrays, kind, cell).node != nullptr) == is_set)
          paint_element (self, cr, arrays, kind, cell);
      }
    }
  }
  if (grid_scene->highlighted_cell != nullptr) {
    add_cell (self, cr, origin, *grid_scene->highlighted_cell, -0.5);
    gw_set_color (cr, grid_scene->palette->pointer);
    cairo_set_line_width (cr, 3);
    cairo_stroke (cr);
  }
}

void
gw_side_scene_paint_arrays (const GwSideScene *self, cairo_t *cr)
{
  const Geometry geometry = compute_geometry (self);
  g_autoptr (GwSearchArrays) arrays =
    gw_search_arrays_new (self->tree, self->grid_scene->problem, self->grid_scene->position);

  for (int kind = 0; kind < GW_N_ARRAYS; kind++)
    paint_table (&geometry, cr, arrays, kind);
}

bool
gw_side_scene_find_array_cell (const GwSideScene *self, GwPoint point, GwCell *cell)
{
  const Geometry geometry = compute_geometry (self);

  for (int kind = 0; kind < GW_N_ARRAYS; kind++) {
    const GwPoint origin = get_table_origin (&geometry, kind);

    *cell = (GwCell){ (int32_t) floor ((point.y - origin.y) / geometry.cell_height),
                      (int32_t) floor ((point.x - origin.x) / geometry.cell_width) };
    if (gw_grid_contains (geometry.grid, *cell))
      return true;
  }
  return false;
}
