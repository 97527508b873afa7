/* Recursive division. A wall splits an area in two, each part is divided in turn, and then the
 * wall gets its doors. Every wall has one, so every room is reachable. */

#include "generate/gw-generate-private.h"

/* The minimum room size is a fraction of the grid's shorter side, within these bounds. */
static constexpr int ROOM_SIZE_DIVISOR = 7;
static constexpr int MIN_ROOM_SIZE = 2;
static constexpr int MAX_MIN_ROOM_SIZE = 16;
static constexpr int DOOR_SPACING = 4; /* In multiples of the minimum room size. */

typedef struct {
  GwCell corner;
  int32_t row_count;
  int32_t column_count;
} Area;

typedef struct {
  GwCellIndex first;
  int32_t length;
  GwCellIndex along;  /* What to add to an index to follow the wall, */
  GwCellIndex across; /* and to pass through it. */
} Wall;

/* Opens a door at a random offset from @from up to @to, where no other wall meets @wall. */
static void
open_door (GwGeneratorContext *self, Wall wall, int32_t from, int32_t to)
{
  const int32_t first_offset = gw_generator_draw_random (self, to - from);
  uint16_t *costs = self->grid->costs;

  for (int32_t i = 0; i < to - from; i++) {
    const GwCellIndex door =
      wall.first + (GwCellIndex) (from + (first_offset + i) % (to - from)) * wall.along;

    if (costs[door - wall.across] != GW_WALL && costs[door + wall.across] != GW_WALL) {
      costs[door] = GW_FLOOR;
      return;
    }
  }
}

static void
build_wall (GwGeneratorContext *self, Wall wall, int32_t min_room_size)
{
  const int32_t margin = wall.length > 2 ? 1 : 0; /* Keeps doors out of corners. */
  const int32_t span = wall.length - 2 * margin;
  const int32_t door_count = 1 + wall.length / (DOOR_SPACING * min_room_size);

  for (int32_t i = 0; i < wall.length; i++)
    self->grid->costs[wall.first + (GwCellIndex) i * wall.along] = GW_WALL;
  for (int32_t i = 0; i < door_count; i++)
    open_door (self, wall, margin + span * i / door_count,
               margin + span * (i + 1) / door_count - (i + 1 < door_count));
}

/* Each part has at most three quarters of a side, so the recursion is shallow. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
divide_area (GwGeneratorContext *self, Area area, int32_t min_room_size)
{
  const bool is_wide = area.column_count >= area.row_count;
  const int32_t side = is_wide ? area.column_count : area.row_count;
  const int32_t min_part = MAX (min_room_size, side / 4);
  const GwCellIndex down = (GwCellIndex) self->grid->stride;
  Area first = area;
  Area second = area;
  int32_t part;
  Wall wall;

  if (self->is_cancelled)
    return;
  /* On a large grid, some areas that could be divided are left whole, for variety. */
  if (side <= 2 * min_room_size +
                gw_generator_draw_random (self, 2 * (min_room_size - MIN_ROOM_SIZE) + 1)) {
    gw_generator_report_progress (self, area.row_count * area.column_count);
    return;
  }

  part = min_part + gw_generator_draw_random (self, side - 2 * min_part);
  if (is_wide) {
    first.column_count = part;
    second.column_count -= part + 1;
    second.corner.column += part + 1;
    wall = (Wall){ gw_grid_cell_to_index (self->grid, second.corner) - 1, area.row_count, down, 1 };
  } else {
    first.row_count = part;
    second.row_count -= part + 1;
    second.corner.row += part + 1;
    wall = (Wall){ gw_grid_cell_to_index (self->grid, second.corner) - down, area.column_count, 1,
                   down };
  }
  divide_area (self, first, min_room_size);
  divide_area (self, second, min_room_size);
  build_wall (self, wall, min_room_size);
}

void
gw_generate_rooms (GwGeneratorContext *self)
{
  const GwGrid *grid = self->grid;
  const int32_t room_size = MIN (grid->row_count, grid->column_count) / ROOM_SIZE_DIVISOR;

  divide_area (self, (Area){ .row_count = grid->row_count, .column_count = grid->column_count },
               CLAMP (room_size, MIN_ROOM_SIZE, MAX_MIN_ROOM_SIZE));
}
