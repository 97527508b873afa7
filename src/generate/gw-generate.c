#include "generate/gw-generate-private.h"

static constexpr int CELLS_PER_REPORT = 1 << 17;

static const char *const names[GW_N_GENERATORS] = {
  "maze", "loops", "scatter", "rooms", "terrain",
};

const char *
gw_generator_get_name (GwGenerator kind)
{
  return names[kind];
}

bool
gw_generator_parse (const char *name, GwGenerator *kind)
{
  const int index = gw_find_name (name, names, GW_N_GENERATORS);

  if (index >= 0)
    *kind = (GwGenerator) index;
  return index >= 0;
}

bool
gw_generator_report_progress (GwGeneratorContext *self, int32_t cell_count)
{
  self->completed_count += cell_count;
  if (self->completed_count >= self->next_report && self->progress != nullptr &&
      !self->is_cancelled) {
    const double fraction =
      (double) self->completed_count / (self->grid->row_count * self->grid->column_count);

    self->next_report = self->completed_count + CELLS_PER_REPORT;
    self->is_cancelled = !self->progress (self->data, MIN (fraction, 1));
  }
  return !self->is_cancelled;
}

GwProblem *
gw_generate (GwGenerator kind, int32_t row_count, int32_t column_count, uint32_t seed,
             GwProgressFunc progress, void *data)
{
  static void (*const generators[GW_N_GENERATORS]) (GwGeneratorContext *) = {
    gw_generate_maze,  gw_generate_loops,   gw_generate_scatter,
    gw_generate_rooms, gw_generate_terrain,
  };
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GwGeneratorContext context = {
    .grid = grid,
    .goal = { row_count - 1, column_count - 1 },
    .rand = rand,
    .progress = progress,
    .data = data,
  };

  if (gw_generator_report_progress (&context, 0))
    generators[kind](&context);
  if (context.is_cancelled)
    return nullptr;
  return gw_problem_new (grid, context.start, &context.goal, 1, GW_SEARCH_CONFIG_DEFAULT);
}
