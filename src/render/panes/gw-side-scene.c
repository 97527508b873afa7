/* The limits, the descriptions and the drawing functions that both side views share. */

#include "render/panes/gw-side-scene-private.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MAX_TREE_GRID_SIDE = 20;
constexpr int MAX_ARRAYS_GRID_SIDE = 12;

/* In multiples of the font size. */
constexpr double DIGIT_WIDTH = 0.6;

const char *
gw_side_view_get_title (GwSideView side_view)
{
  return side_view == GW_SIDE_VIEW_TREE ? _ ("Tree") : _ ("Arrays");
}

bool
gw_side_view_supports_grid (GwSideView side_view, const GwGrid *grid)
{
  return side_view != GW_SIDE_VIEW_NONE &&
         MAX (grid->row_count, grid->column_count) <=
           (side_view == GW_SIDE_VIEW_TREE ? MAX_TREE_GRID_SIDE : MAX_ARRAYS_GRID_SIDE);
}

char *
gw_side_view_describe_limit (GwSideView side_view)
{
  if (side_view == GW_SIDE_VIEW_TREE)
    return g_strdup_printf (_ ("The tree is shown for grids of up to %d × %d cells."),
                            MAX_TREE_GRID_SIDE, MAX_TREE_GRID_SIDE);
  return g_strdup_printf (_ ("The arrays are shown for grids of up to %d × %d cells."),
                          MAX_ARRAYS_GRID_SIDE, MAX_ARRAYS_GRID_SIDE);
}

static bool
is_tree (const GwSideScene *self)
{
  return self->grid_scene->options.side_view == GW_SIDE_VIEW_TREE;
}

/* Returns a new sentence that replaces the view, or nullptr if the view can be drawn. The
 * sentence is empty until the search is recorded. */
static char *
get_notice (const GwSideScene *self)
{
  const GwScene *grid_scene = self->grid_scene;

  if (!gw_side_view_supports_grid (grid_scene->options.side_view, grid_scene->problem->grid))
    return gw_side_view_describe_limit (grid_scene->options.side_view);
  if (grid_scene->state == nullptr)
    return g_strdup ("");
  if (self->tree->node_count == 0)
    return g_strdup (_ ("The grid has no floor cell to search."));
  if (grid_scene->position.step > self->tree->last_step)
    return g_strdup_printf (_ ("This search enqueues too many entries to show after step %s."),
                            gw_format_count (self->tree->last_step).text);
  return nullptr;
}

static void
paint_notice (const GwSideScene *self, cairo_t *cr, const char *notice)
{
  g_autoptr (PangoLayout) layout =
    gw_create_text_layout (cr, notice, self->font_size, PANGO_WEIGHT_NORMAL);
  int height;

  pango_layout_set_width (layout, pango_units_from_double (self->area.width * 0.8));
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, nullptr, &height);
  gw_set_color (cr, self->grid_scene->palette->dim_text);
  cairo_move_to (cr, self->area.x + self->area.width * 0.1,
                 self->area.y + (self->area.height - height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
gw_side_scene_paint (const GwSideScene *self, cairo_t *cr)
{
  g_autofree char *notice = get_notice (self);

  cairo_save (cr);
  if (notice != nullptr)
    paint_notice (self, cr, notice);
  else if (is_tree (self))
    gw_side_scene_paint_tree (self, cr);
  else
    gw_side_scene_paint_arrays (self, cr);
  cairo_restore (cr);
}

bool
gw_side_scene_find_cell (const GwSideScene *self, GwPoint point, GwCell *cell)
{
  g_autofree char *notice = get_notice (self);

  if (notice != nullptr)
    return false;
  return is_tree (self) ? gw_side_scene_find_tree_cell (self, point, cell)
                        : gw_side_scene_find_array_cell (self, point, cell);
}

/* Describes the nodes of the highlighted cell, or else counts the nodes at each depth. */
static char *
describe_tree (const GwSideScene *self)
{
  const GwSearchTree *tree = self->tree;
  const GwCoordinateSystem coordinates = self->grid_scene->coordinates;
  const GwTreePosition position = gw_tree_position_from_state (self->grid_scene->state);
  g_autofree uint32_t *row_lengths = g_new0 (uint32_t, tree->row_count + 1);
  g_autoptr (GString) counts = g_string_new (nullptr);

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwTreeNode *node = &tree->nodes[i];
    const GwNodeState state = gw_search_tree_get_node_state (tree, i, position);

    if (state == GW_NODE_ABSENT || state == GW_NODE_REPLACED)
      continue;
    if (gw_side_scene_is_highlighted (self, node->cell))
      return g_strdup_printf (_ ("%s is at depth %u."),
                              gw_format_cell (node->cell, coordinates).text, node->depth);
    row_lengths[node->depth]++;
  }
  for (uint32_t depth = 0; row_lengths[depth] > 0; depth++)
    g_string_append_printf (counts, depth > 0 ? ", %u" : "%u", row_lengths[depth]);
  return g_strdup_printf (_ ("Nodes at each depth: %s."), counts->str);
}

/* Lists the elements of the highlighted cell, or else the last writes, as assignments. */
static char *
describe_arrays (const GwSideScene *self)
{
  const GwScene *grid_scene = self->grid_scene;
  const GwGrid *grid = grid_scene->problem->grid;
  const bool has_highlight = grid_scene->highlighted_cell != nullptr;
  g_autoptr (GwSearchArrays) arrays =
    gw_search_arrays_new (self->tree, grid_scene->problem, grid_scene->position);
  g_autoptr (GString) list = g_string_new (nullptr);

  for (int kind = 0; kind < GW_N_ARRAYS; kind++) {
    for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++) {
      const GwCell cell = gw_grid_index_to_cell (grid, index);

      if (has_highlight ? gw_side_scene_is_highlighted (self, cell)
                        : gw_search_arrays_get_element (arrays, kind, cell).is_last_write)
        g_string_append_printf (
          list, "%s%s[%s] = %s", list->len > 0 ? "; " : "", gw_array_kind_get_name (kind),
          gw_format_compact_cell (cell, grid_scene->coordinates).text,
          gw_search_arrays_format_value (arrays, kind, cell, grid_scene->coordinates).text);
    }
  }
  return has_highlight ? g_strdup (list->str) : g_strdup_printf (_ ("Last write: %s"), list->str);
}

char *
gw_side_scene_describe (const GwSideScene *self)
{
  char *notice = get_notice (self);

  if (notice != nullptr)
    return notice;
  return is_tree (self) ? describe_tree (self) : describe_arrays (self);
}

double
gw_side_scene_get_label_aspect (const GwSideScene *self)
{
  const GwGrid *grid = self->grid_scene->problem->grid;
  const GwCell last_cell = { grid->row_count - 1, grid->column_count - 1 };

  return DIGIT_WIDTH *
         (double) strlen (gw_format_compact_cell (last_cell, self->grid_scene->coordinates).text);
}

GwColor
gw_side_scene_get_closed_color (const GwSideScene *self, const GwTreeNode *node)
{
  const GwPalette *palette = self->grid_scene->palette;

  if (self->grid_scene->problem->config.finds_components)
    return gw_palette_get_component_color (palette, node->component);
  return node->is_from_goal ? palette->closed_from_goal : palette->closed;
}

bool
gw_side_scene_is_highlighted (const GwSideScene *self, GwCell cell)
{
  const GwCell *highlighted_cell = self->grid_scene->highlighted_cell;

  return highlighted_cell != nullptr && gw_cell_equal (*highlighted_cell, cell);
}
