#include "render/panes/gw-side-scene-tree-geometry.h"

#include "render/panes/gw-side-scene-private.h"

#include <math.h>

constexpr uint32_t MAX_STRIP_COUNT = 6;
constexpr double STRIP_GAP = 8;
constexpr double MIN_LABEL_GAIN = 1.1;

/* In multiples of the scene's font size. */
constexpr double MAX_ROW_HEIGHT = 7.5;
constexpr double MAX_COLUMN_WIDTH = 5.5;
constexpr double MAX_NODE_HEIGHT = 3.2;
constexpr double READABLE_LABEL_SIZE = 0.8;

/* The fractions of its column and row that a node may fill, and of its height that a label may. */
constexpr double COLUMN_FILL = 0.92;
constexpr double ROW_FILL = 0.66;
constexpr double STAGGERED_ROW_FILL = 0.38;
constexpr double LABEL_FILL = 0.72;

/* Returns the size of a node that is @column_span columns wide, centered on the origin. */
static GwNodeBox
measure_node (const GwTreeGeometry *self, double column_span)
{
  const double base_size = self->scene->font_size;
  const double max_width = self->column_width * column_span * COLUMN_FILL *
                           (self->is_staggered ? GW_TREE_LANE_SPACING : 1);
  const double max_height = self->row_height * (self->is_staggered ? STAGGERED_ROW_FILL : ROW_FILL);
  const double height = fmin (fmin (max_height, max_width), MAX_NODE_HEIGHT * base_size);
  const double font_size = floor (fmin (fmin (height * LABEL_FILL, max_width / self->label_aspect),
                                        GW_MAX_LABEL_SCALE * base_size));
  const double label_width = font_size >= GW_MIN_LABEL_SIZE ? font_size * self->label_aspect : 0;

  return (GwNodeBox){ {}, CLAMP (label_width * 1.15, height, max_width), height, font_size };
}

static GwTreeGeometry
compute_geometry_for_strips (const GwSideScene *scene, uint32_t strip_count, bool is_staggered)
{
  const GwSearchTree *tree = scene->tree;
  GwTreeGeometry self = {
    .scene = scene,
    .position = gw_tree_position_from_state (scene->grid_scene->state),
    .is_staggered = is_staggered,
    .rows_per_strip = (tree->row_count + strip_count - 1) / strip_count,
    .strip_width = (scene->area.width + STRIP_GAP) / strip_count - STRIP_GAP,
    .strip_stride = (scene->area.width + STRIP_GAP) / strip_count,
    .label_aspect = gw_side_scene_get_label_aspect (scene),
  };

  self.row_height =
    fmin (scene->area.height / self.rows_per_strip, MAX_ROW_HEIGHT * scene->font_size);
  self.gutter_width =
    fmin (scene->font_size, self.row_height * 0.7) * (tree->row_count > 10 ? 1.5 : 1.1);
  self.column_width = CLAMP ((self.strip_width - self.gutter_width - 4) /
                               (tree->column_count + (is_staggered ? GW_TREE_LANE_SPACING - 1 : 0)),
                             0, MAX_COLUMN_WIDTH * scene->font_size);
  return self;
}

/* Replaces @best if its labels are too small and those of @candidate are clearly larger. */
static void
keep_more_readable (GwTreeGeometry *best, GwTreeGeometry candidate)
{
  const double font_size = measure_node (best, 1).font_size;

  if (font_size < READABLE_LABEL_SIZE * best->scene->font_size &&
      measure_node (&candidate, 1).font_size > font_size * MIN_LABEL_GAIN)
    *best = candidate;
}

GwTreeGeometry
gw_tree_geometry_compute (const GwSideScene *scene)
{
  GwTreeGeometry best = compute_geometry_for_strips (scene, 1, false);

  keep_more_readable (&best, compute_geometry_for_strips (scene, 1, true));
  for (uint32_t strip_count = 2; strip_count <= MAX_STRIP_COUNT; strip_count++)
    keep_more_readable (&best, compute_geometry_for_strips (scene, strip_count, false));
  return best;
}

GwRectangle
gw_tree_geometry_get_row_area (const GwTreeGeometry *self, uint32_t depth)
{
  const uint32_t strip = depth / self->rows_per_strip;

  return (GwRectangle){ self->scene->area.x + strip * self->strip_stride,
                        self->scene->area.y + depth % self->rows_per_strip * self->row_height,
                        self->strip_width, self->row_height };
}

GwNodeBox
gw_tree_geometry_get_node_box (const GwTreeGeometry *self, const GwTreeNode *node)
{
  const GwRectangle row = gw_tree_geometry_get_row_area (self, node->depth);
  const double offset = (node->x - self->scene->tree->column_count / 2.0) * self->column_width;
  GwNodeBox box = measure_node (self, node->width);

  box.center =
    (GwPoint){ row.x + (self->gutter_width + row.width - 4) / 2 + offset, row.y + row.height / 2 };
  if (self->is_staggered)
    box.center.y += node->lane * (box.height / 2 + 1);
  return box;
}
