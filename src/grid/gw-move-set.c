#include "grid/gw-move-set.h"

/* A move set is a run of consecutive directions. The last two fields apply to its diagonals. */
typedef struct {
  GwDirection first_direction;
  bool needs_open_corner;
  GwCost diagonal_length;
} MoveRules;

static constexpr MoveRules MOVE_RULES[GW_N_MOVE_SETS] = {
  [GW_MOVES_ORTHOGONAL] = { GW_RIGHT, false, GW_COST_ONE },
  [GW_MOVES_DIAGONAL] = { GW_RIGHT, true, GW_COST_SQRT2 },
  [GW_MOVES_KING] = { GW_RIGHT, false, GW_COST_ONE },
  [GW_MOVES_KNIGHT] = { GW_FIRST_JUMP, false, GW_COST_ONE },
};

/* Returns the direction at @index in the neighbor order of @config. */
static GwDirection
get_direction (const GwSearchConfig *config, uint32_t index)
{
  const GwDirection direction = (GwDirection) (MOVE_RULES[config->moves].first_direction + index);

  if (config->custom_order != 0)
    return (GwDirection) ((config->custom_order >> index * GW_CUSTOM_ORDER_BITS) % GW_N_DIRECTIONS);
  return direction <= GW_UP ? config->order[index] : direction;
}

GwMoveSet
gw_move_set_create (const GwSearchConfig *config)
{
  const MoveRules rules = MOVE_RULES[config->moves];
  GwMoveSet set = { .move_count = gw_search_config_count_neighbors (config) };

  for (uint32_t i = 0; i < set.move_count; i++) {
    const GwDirection direction = get_direction (config, i);
    const bool is_side = direction <= GW_UP;

    set.moves[i] =
      (GwMove){ direction, gw_direction_get_delta (direction), !is_side && rules.needs_open_corner,
                is_side ? GW_COST_ONE : rules.diagonal_length };
  }
  return set;
}

const GwMove *
gw_move_set_find_move (const GwMoveSet *self, GwCell from, GwCell to)
{
  for (uint32_t i = 0; i < self->move_count; i++) {
    if (gw_cell_equal (gw_cell_get_neighbor (from, self->moves[i].direction), to))
      return &self->moves[i];
  }
  return nullptr;
}
