/* Terrain: smooth hills of cost, with no walls. The endpoints are on opposite sides, with one hill
 * between them, so that the straight path is expensive. */

#include "generate/gw-generate-private.h"

static constexpr int FIXED_ONE = 1 << 12; /* Heights and weights are fractions of this. */
static constexpr int MAX_TERRAIN_COST = 9;
static constexpr int MIN_SPACING = 3;
static constexpr int MAX_SPACING = 256;

/* Random heights at every @spacing cells, blended in between. It is made row by row. */
typedef struct {
  int32_t spacing;
  int32_t knot_count;
  int32_t *above; /* The heights of the knots on either side of the row. */
  int32_t *below;
  int32_t *weights; /* By the distance past a knot. */
} Noise;

/* An S-shaped curve from 0 to FIXED_ONE, flat at both ends. */
static int32_t
apply_smoothstep (int32_t t)
{
  return t * t / FIXED_ONE * (3 * FIXED_ONE - 2 * t) / FIXED_ONE;
}

static int32_t
interpolate_linear (int32_t from, int32_t to, int32_t weight)
{
  return from + (to - from) * weight / FIXED_ONE;
}

static void
advance_noise_knots (Noise *self, GwGeneratorContext *context)
{
  for (int32_t i = 0; i < self->knot_count; i++) {
    self->above[i] = self->below[i];
    self->below[i] = gw_generator_draw_random (context, FIXED_ONE);
  }
}

static Noise
create_noise (GwGeneratorContext *context, int32_t spacing)
{
  Noise self = { .spacing = spacing, .knot_count = context->grid->column_count / spacing + 2 };

  self.above = g_new0 (int32_t, self.knot_count);
  self.below = g_new0 (int32_t, self.knot_count);
  self.weights = g_new (int32_t, spacing);
  for (int32_t i = 0; i < spacing; i++)
    self.weights[i] = apply_smoothstep (i * FIXED_ONE / spacing);
  advance_noise_knots (&self, context);
  return self;
}

static void
clear_noise (Noise *self)
{
  g_free (self->above);
  g_free (self->below);
  g_free (self->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Noise, clear_noise)

/* Adds @percent of the noise along @row to @heights. Rows must come in order. */
static void
add_noise_row (Noise *self, GwGeneratorContext *context, int32_t row, int32_t percent,
               int32_t *heights)
{
  const int32_t column_count = context->grid->column_count;
  const int32_t row_weight = self->weights[row % self->spacing];

  if (row % self->spacing == 0)
    advance_noise_knots (self, context);

  for (int32_t knot = 0, column = 0; column < column_count; knot++) {
    const int32_t left = interpolate_linear (self->above[knot], self->below[knot], row_weight);
    const int32_t right =
      interpolate_linear (self->above[knot + 1], self->below[knot + 1], row_weight);

    for (int32_t i = 0; i < self->spacing && column < column_count; i++, column++)
      heights[column] += interpolate_linear (left, right, self->weights[i]) * percent / 100;
  }
}

/* Raises @heights towards the highest, the more the nearer they are to @peak. */
static void
raise_hill (const GwGrid *grid, GwCell peak, int32_t radius, int32_t row, int32_t *heights)
{
  for (int32_t column = MAX (peak.column - radius, 0);
       column < MIN (peak.column + radius, grid->column_count); column++) {
    const int64_t squared_distance =
      (row - peak.row) * (row - peak.row) + (column - peak.column) * (column - peak.column);
    const int32_t proximity =
      FIXED_ONE - (int32_t) MIN (squared_distance * FIXED_ONE / radius / radius, FIXED_ONE);

    heights[column] = interpolate_linear (heights[column], FIXED_ONE,
                                          apply_smoothstep (proximity) * proximity / FIXED_ONE);
  }
}

void
gw_generate_terrain (GwGeneratorContext *self)
{
  GwGrid *grid = self->grid;
  const int32_t min_side = MIN (grid->row_count, grid->column_count);
  const int32_t spacing = CLAMP (min_side / 10 + 2, MIN_SPACING, MAX_SPACING);
  const int32_t radius = MIN (min_side / 5, 2 * spacing) + 2;
  const GwCell middle = { grid->row_count / 2, grid->column_count / 2 };
  g_auto (Noise) hills = create_noise (self, spacing);
  g_auto (Noise) bumps = create_noise (self, MAX (spacing * 2 / 5, MIN_SPACING));
  g_autofree int32_t *heights = g_new0 (int32_t, grid->column_count);

  for (int32_t row = 0;
       row < grid->row_count && gw_generator_report_progress (self, grid->column_count); row++) {
    uint16_t *costs = gw_grid_get_row_costs (grid, row);

    /* Heights below 0 become plains of cost 1 between the hills. */
    for (int32_t column = 0; column < grid->column_count; column++)
      heights[column] = -FIXED_ONE * 85 / 100;
    add_noise_row (&hills, self, row, 160, heights);
    add_noise_row (&bumps, self, row, 30, heights);
    raise_hill (grid, middle, radius, row, heights);

    for (int32_t column = 0; column < grid->column_count; column++)
      costs[column] = (uint16_t) (GW_FLOOR + CLAMP (heights[column], 0, FIXED_ONE - 1) *
                                               MAX_TERRAIN_COST / FIXED_ONE);
  }

  if (grid->column_count >= grid->row_count)
    self->start.row = self->goal.row = middle.row;
  else
    self->start.column = self->goal.column = middle.column;
}
