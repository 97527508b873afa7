/* Mazes. Every second cell of every second row is a junction, and the cell between two
 * junctions is a wall or a passage. The edge of the grid serves as the outer wall.
 *
 * That pattern needs odd sides. An even side leaves a spare line, along the top or the
 * right, which use_spare_line() makes part of the maze. */

#include "generate/gw-generate-private.h"

#include <string.h>

static constexpr int CELLS_PER_JUNCTION = 4;
static constexpr int BRANCH_ONE_IN = 5; /* How often carving continues from an older junction. */
static constexpr int MAX_BRANCH_DISTANCE = 24; /* How many junctions older it may be. */
static constexpr int LOOP_ONE_IN = 5; /* The share of a perfect maze's walls that loops remove. */

typedef struct {
  int32_t top; /* The row of the first junctions. */
  int32_t row_count;
  int32_t column_count;
} Junctions;

static Junctions
find_junctions (const GwGrid *grid)
{
  return (Junctions){ 1 - grid->row_count % 2, (grid->row_count + 1) / 2,
                      (grid->column_count + 1) / 2 };
}

static GwCell
get_next_junction (GwCell junction, GwDirection side)
{
  return gw_cell_get_neighbor (gw_cell_get_neighbor (junction, side), side);
}

/* Carves from @junction to a random adjacent junction that is still a wall, if there is one. */
static bool
carve_passage (GwGeneratorContext *self, GwCell *junction)
{
  GwDirection choices[GW_N_SIDES];
  int32_t choice_count = 0;
  GwDirection chosen;

  for (GwDirection side = GW_RIGHT; side <= GW_UP; side++) {
    const GwCell next = get_next_junction (*junction, side);

    choices[choice_count] = side;
    choice_count +=
      gw_grid_contains (self->grid, next) && gw_grid_get_cost (self->grid, next) == GW_WALL;
  }
  if (choice_count == 0)
    return false;

  chosen = choices[gw_generator_draw_random (self, choice_count)];
  gw_grid_set_cost (self->grid, gw_cell_get_neighbor (*junction, chosen), GW_FLOOR);
  *junction = get_next_junction (*junction, chosen);
  gw_grid_set_cost (self->grid, *junction, GW_FLOOR);
  return true;
}

/* Each junction is entered once, so the passages form a tree. Always carving from the newest
 * would give one long corridor, in which all algorithms behave alike. */
static void
carve_spanning_tree (GwGeneratorContext *self, Junctions junctions)
{
  g_autofree GwCell *active =
    g_new (GwCell, (size_t) junctions.row_count * (size_t) junctions.column_count);
  int32_t active_count = 1;

  memset (self->grid->costs, GW_WALL, gw_grid_get_index_count (self->grid) * sizeof (uint16_t));
  active[0].row = junctions.top + 2 * gw_generator_draw_random (self, junctions.row_count);
  active[0].column = 2 * gw_generator_draw_random (self, junctions.column_count);
  gw_grid_set_cost (self->grid, active[0], GW_FLOOR);

  while (active_count > 0) {
    GwCell junction = active[active_count - 1];

    if (!carve_passage (self, &junction)) {
      active_count--;
      continue;
    }
    if (!gw_generator_report_progress (self, CELLS_PER_JUNCTION))
      return;

    active[active_count++] = junction;
    if (gw_generator_draw_random (self, BRANCH_ONE_IN) == 0) {
      const int32_t older_index =
        active_count - 1 - gw_generator_draw_random (self, MIN (active_count, MAX_BRANCH_DISTANCE));

      active[active_count - 1] = active[older_index];
      active[older_index] = junction;
    }
  }
}

/* Each wall that is removed from a tree makes one loop. */
static void
open_loops (GwGeneratorContext *self, Junctions junctions)
{
  int32_t wall_count = (junctions.row_count - 1) * (junctions.column_count - 1);
  int32_t removal_count = (wall_count + LOOP_ONE_IN - 1) / LOOP_ONE_IN;

  for (int32_t row = junctions.top; row < self->grid->row_count && !self->is_cancelled; row++) {
    uint16_t *costs = gw_grid_get_row_costs (self->grid, row);

    for (int32_t column = (row - junctions.top + 1) % 2; column < 2 * junctions.column_count - 1;
         column += 2) {
      if (costs[column] == GW_WALL &&
          gw_generator_draw_random (self, wall_count--) < removal_count) {
        costs[column] = GW_FLOOR;
        removal_count--;
      }
    }
    gw_generator_report_progress (self, self->grid->column_count);
  }
}

/* Stretches a line of junctions, from @cell on, into the spare line @outward of it, and moves
 * some of the passages between them there too. No wall is doubled, and no loop is made. */
static void
use_spare_line (GwGeneratorContext *self, GwCell cell, GwDirection along, GwDirection outward,
                int32_t junction_count)
{
  for (int32_t i = 0; i < 2 * junction_count - 1; i++, cell = gw_cell_get_neighbor (cell, along)) {
    const GwCell spare = gw_cell_get_neighbor (cell, outward);

    if (i % 2 == 0) {
      gw_grid_set_cost (self->grid, spare, GW_FLOOR);
    } else if (gw_generator_draw_random (self, 3) > 0) {
      gw_grid_set_cost (self->grid, spare, gw_grid_get_cost (self->grid, cell));
      gw_grid_set_cost (self->grid, cell, GW_WALL);
    }
  }
}

static void
use_spare_lines (GwGeneratorContext *self, Junctions junctions)
{
  const GwGrid *grid = self->grid;

  if (grid->row_count % 2 == 0)
    use_spare_line (self, (GwCell){ junctions.top, 0 }, GW_RIGHT, GW_UP, junctions.column_count);
  if (grid->column_count % 2 == 0)
    use_spare_line (self, (GwCell){ junctions.top, grid->column_count - 2 }, GW_DOWN, GW_RIGHT,
                    junctions.row_count);
}

void
gw_generate_maze (GwGeneratorContext *self)
{
  const Junctions junctions = find_junctions (self->grid);

  carve_spanning_tree (self, junctions);
  use_spare_lines (self, junctions);
}

void
gw_generate_loops (GwGeneratorContext *self)
{
  const Junctions junctions = find_junctions (self->grid);

  carve_spanning_tree (self, junctions);
  open_loops (self, junctions);
  use_spare_lines (self, junctions);
}
