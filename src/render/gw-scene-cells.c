/* The color of each cell, and the lines between cells. */

#include "render/gw-scene-private.h"

#include <math.h>

/* Cells smaller than this, in pixels, are painted as one image instead of as rectangles. */
constexpr double MIN_FILLED_CELL_SIZE = 16.0;

/* Side in pixels of the square that one sample covers when cells are smaller than a pixel. */
constexpr double SAMPLE_SIZE = 1.5;

/* Minimum width in pixels of a band of one layer color. Narrower layers are merged. */
constexpr double MIN_BAND_WIDTH = 4.0;

constexpr int N_SHADES = 9;
constexpr int N_STATES = GW_CELL_CLOSED + 1;

typedef struct {
  const GwScene *scene;
  GwColor colors[N_STATES][N_SHADES + 1]; /* Shade 0 is a wall. */
  uint32_t cost_to_shade;                 /* Multiplier in 16.16 fixed point. */
  GwColor layer_colors[GW_N_LAYER_SHADES][N_SHADES + 1];
  uint32_t layer_width;

  /* Each is nullptr unless the scene needs it. */
  const GwSearchTrace *bidirectional_trace;
  const GwSearchTrace *component_trace;
  const GwSearchTrace *overestimate_trace;
  GwColor goal_layer_colors[GW_N_LAYER_SHADES];
  GwColor component_colors[GW_N_COMPONENT_COLORS];
} ColorTable;

/* Returns the range of distances that share a layer color. */
static uint32_t
compute_layer_width (const GwScene *scene)
{
  const uint32_t max_move_cost = gw_search_config_uses_costs (&scene->problem->config)
                                   ? gw_problem_get_max_move_cost (scene->problem)
                                   : GW_FLOOR;
  /* A power of two, so that the remaining boundaries do not move while zooming. */
  const double cell_count = exp2 (MAX (0, ceil (log2 (MIN_BAND_WIDTH / scene->view.cell_size))));

  /* One move must not skip a whole cycle of colors. */
  return (uint32_t) (cell_count * ceil (max_move_cost / (GW_N_LAYER_SHADES - 1.0)));
}

/* Fills in the members of @self for bidirectional search, components and overestimates. */
static void
add_variant_colors (ColorTable *self)
{
  const GwScene *scene = self->scene;
  const GwSearchTrace *trace = gw_step_state_get_trace (scene->state);

  if (gw_scene_is_bidirectional (scene))
    self->bidirectional_trace = trace;
  if (scene->problem->config.finds_components)
    self->component_trace = trace;
  if (gw_scene_marks_overestimates (scene) && scene->view.cell_size < GW_MIN_CORNER_MARK_CELL_SIZE)
    self->overestimate_trace = trace;

  for (uint32_t layer = 0; layer < GW_N_LAYER_SHADES; layer++)
    self->goal_layer_colors[layer] = scene->options.shading
                                       ? gw_palette_get_goal_layer_color (scene->palette, layer)
                                       : scene->palette->closed_from_goal;
  for (uint32_t i = 0; i < GW_N_COMPONENT_COLORS; i++)
    self->component_colors[i] = gw_palette_get_component_color (scene->palette, i);
}

static ColorTable
build_color_table (const GwScene *scene)
{
  const GwPalette *palette = scene->palette;
  const uint32_t max_cost = MAX (N_SHADES, scene->problem->max_cell_cost);
  ColorTable self = { scene, .cost_to_shade = ((N_SHADES - 1) << 16) / (max_cost - 1) + 1 };

  self.layer_width = compute_layer_width (scene);
  for (uint32_t shade = 1; shade <= N_SHADES; shade++) {
    const double cost_fraction = shade > 1 ? 0.12 + 0.88 * (shade - 1) / (N_SHADES - 1) : 0;
    const GwColor terrain_color =
      gw_color_mix (palette->floor, palette->max_cost_fill, cost_fraction);
    const GwColor closed_costly_color = gw_color_mix (palette->closed, palette->current, 0.38);

    self.colors[GW_CELL_UNREACHED][shade] = terrain_color;
    self.colors[GW_CELL_IN_FRONTIER][shade] =
      scene->view.cell_size >= GW_MIN_SHAPE_CELL_SIZE ? terrain_color : palette->frontier;
    self.colors[GW_CELL_CURRENT][shade] = palette->current;
    self.colors[GW_CELL_CLOSED][shade] =
      gw_color_mix (palette->closed,
                    gw_color_mix (closed_costly_color, palette->max_cost_fill, 0.3), cost_fraction);
    for (uint32_t layer = 0; layer < GW_N_LAYER_SHADES; layer++)
      self.layer_colors[layer][shade] = gw_color_mix (gw_palette_get_layer_color (palette, layer),
                                                      palette->max_cost_fill, 0.4 * cost_fraction);
  }
  self.colors[GW_CELL_UNREACHED][0] = palette->wall;
  if (scene->state != nullptr)
    add_variant_colors (&self);
  return self;
}

/* Returns the index in a cycle of layer colors of the closed @cell. Layers follow g, not the
 * priority, which may decrease from one step to the next. */
static inline uint32_t
get_layer (const ColorTable *self, GwCellIndex cell)
{
  const GwCost distance = gw_step_state_get_dequeue_distance (self->scene->state, cell);

  return (uint32_t) (distance / GW_COST_ONE) / self->layer_width % GW_N_LAYER_SHADES;
}

static inline GwColor
get_state_color (const ColorTable *self, GwCellIndex cell)
{
  const uint32_t cost = self->scene->problem->grid->costs[cell];
  const uint32_t shade = cost == GW_WALL ? 0 : 1 + ((cost - 1) * self->cost_to_shade >> 16);
  const GwCellState state = gw_scene_get_state (self->scene, cell);

  if (state == GW_CELL_CLOSED && self->component_trace != nullptr)
    return self->component_colors[gw_search_trace_find_component (self->component_trace, cell) %
                                  GW_N_COMPONENT_COLORS];
  if (state != GW_CELL_UNREACHED && self->bidirectional_trace != nullptr &&
      gw_search_trace_is_from_goal (self->bidirectional_trace, cell)) {
    if (state == GW_CELL_CLOSED)
      return self->goal_layer_colors[get_layer (self, cell)];
    if (state == GW_CELL_IN_FRONTIER && self->scene->view.cell_size < GW_MIN_SHAPE_CELL_SIZE)
      return self->scene->palette->frontier_from_goal;
  }
  if (state == GW_CELL_CLOSED && self->scene->options.shading)
    return self->layer_colors[get_layer (self, cell)][MIN (shade, N_SHADES)];
  return self->colors[state][MIN (shade, N_SHADES)];
}

/* Returns three parts of @color and one of @tint. It is much faster than gw_color_mix(). */
static inline GwColor
apply_tint (GwColor color, GwColor tint)
{
  return color - (color >> 2 & 0x3f3f3f) + (tint >> 2 & 0x3f3f3f);
}

static inline GwColor
get_color (const ColorTable *self, GwCellIndex cell)
{
  const GwColor color = get_state_color (self, cell);

  return self->overestimate_trace != nullptr &&
             gw_search_trace_overestimates (self->overestimate_trace, cell)
           ? apply_tint (color, self->scene->palette->pointer)
           : color;
}

/* Paints each open cell as a circle. */
static void
paint_nodes (const ColorTable *self, cairo_t *cr)
{
  const GwScene *scene = self->scene;
  const GwColor edge_color = gw_scene_get_edge_color (scene);

  GW_FOR_EACH_CELL_IN_VIEW (cell, &scene->view) {
    const GwCellIndex index = gw_grid_cell_to_index (scene->problem->grid, cell);

    if (scene->problem->grid->costs[index] != GW_WALL)
      gw_scene_paint_node (scene, cr, cell, get_color (self, index), edge_color, 1);
  }
}

/* Fills each run of equally colored cells in a row as one rectangle. */
static void
fill_cells (const ColorTable *self, cairo_t *cr)
{
  const GwViewport *view = &self->scene->view;
  const double size = view->cell_size;

  for (int32_t row = view->first.row; row < view->end.row; row++) {
    const GwCellIndex row_start =
      gw_grid_cell_to_index (self->scene->problem->grid, (GwCell){ row, 0 });

    for (int32_t column = view->first.column, end = column; column < view->end.column;
         column = end) {
      const GwColor color = get_color (self, row_start + (GwCellIndex) column);

      while (end < view->end.column && get_color (self, row_start + (GwCellIndex) end) == color)
        end++;
      cairo_rectangle (cr, view->origin.x + column * size, view->origin.y + row * size,
                       (end - column) * size, size);
      gw_set_color (cr, color);
      cairo_fill (cr);
    }
  }
}

/* Paints an image with one pixel per visible cell, subsampled if cells are smaller than a
 * pixel. */
static void
sample_cells (const ColorTable *self, cairo_t *cr)
{
  const GwViewport *view = &self->scene->view;
  const int32_t n_rows = view->end.row - view->first.row;
  const int32_t n_columns = view->end.column - view->first.column;
  const double density = view->cell_size < 1 ? view->cell_size / SAMPLE_SIZE : 1;
  const int32_t height = (int32_t) ceil (n_rows * density);
  const int32_t width = (int32_t) ceil (n_columns * density);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  uint8_t *line = cairo_image_surface_get_data (image);
  g_autofree GwCellIndex *sample_columns = g_new (GwCellIndex, width);

  for (int32_t x = 0; x < width; x++)
    sample_columns[x] = (GwCellIndex) ((2 * x + 1) * n_columns / (2 * width));

  for (int32_t y = 0; y < height; y++, line += cairo_image_surface_get_stride (image)) {
    const GwCell first = { view->first.row + (2 * y + 1) * n_rows / (2 * height),
                           view->first.column };
    const GwCellIndex row_start = gw_grid_cell_to_index (self->scene->problem->grid, first);
    uint32_t *pixels = (uint32_t *) (void *) line;

    for (int32_t x = 0; x < width; x++)
      pixels[x] = get_color (self, row_start + sample_columns[x]);
  }
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_translate (cr, view->origin.x + view->first.column * view->cell_size,
                   view->origin.y + view->first.row * view->cell_size);
  cairo_scale (cr, ceil (n_columns * view->cell_size) / width,
               ceil (n_rows * view->cell_size) / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
paint_grid_lines (const GwScene *self, cairo_t *cr)
{
  const GwViewport *view = &self->view;
  const GwRectangle visible_area = view->visible_area;

  /* Translucent, so that the lines have low contrast on both walls and floor. */
  gw_set_color_with_alpha (cr, gw_color_mix (self->palette->line, self->palette->dim_text, 0.5),
                           0.35);
  for (int32_t row = view->first.row + 1; row < view->end.row; row++)
    cairo_rectangle (cr, visible_area.x, view->origin.y + row * view->cell_size, visible_area.width,
                     1);
  cairo_fill (cr);
  for (int32_t column = view->first.column + 1; column < view->end.column; column++)
    cairo_rectangle (cr, view->origin.x + column * view->cell_size, visible_area.y, 1,
                     visible_area.height);
  cairo_fill (cr);
}

void
gw_scene_paint_cells (const GwScene *self, cairo_t *cr)
{
  const ColorTable color_table = build_color_table (self);
  const bool is_svg = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG;

  if (gw_scene_is_graph (self)) {
    paint_nodes (&color_table, cr);
    return;
  }

  /* An image is faster than many rectangles, but SVG viewers blur it when scaling. */
  if (self->view.cell_size >= (is_svg ? GW_MIN_SHAPE_CELL_SIZE : MIN_FILLED_CELL_SIZE))
    fill_cells (&color_table, cr);
  else
    sample_cells (&color_table, cr);
  if (self->view.cell_size >= GW_MIN_SHAPE_CELL_SIZE)
    paint_grid_lines (self, cr);
}
