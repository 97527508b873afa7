/* The `cycle` pilot keeps its body ordered along a Hamiltonian cycle. The next cell of the cycle is
 * then free or the tail, and every move approaches the food. See docs/pilots.md. */

#include "snake/pilots/gw-recovery.h"

static const GwHamiltonianCycle *
get_cycle (GwPlanner *planner, uint32_t variant)
{
  if (planner->cycles[variant] == nullptr)
    planner->cycles[variant] = gw_hamiltonian_cycle_new (planner->grid, variant);
  return planner->cycles[variant];
}

/* Returns the first cycle along which the body is ordered, or nullptr. */
static const GwHamiltonianCycle *
find_cycle (GwPlanner *planner, const GwBoard *board)
{
  for (uint32_t variant = 0; variant < GW_N_CYCLES; variant++) {
    const GwHamiltonianCycle *cycle = get_cycle (planner, variant);

    if (gw_hamiltonian_cycle_holds_body (cycle, board))
      return cycle;
  }
  return nullptr;
}

static bool
is_on_board (const GwPlanner *planner, GwCellIndex cell)
{
  return planner->grid->costs[cell] != GW_WALL;
}

static void
extend_path (GwPath *path, GwBoard *board, GwCellIndex cell)
{
  path->cells[++path->move_count] = cell;
  gw_board_advance (board, cell);
}

/* Returns the neighbor farthest along @cycle that skips neither the tail nor the food. */
static GwCellIndex
choose_cell (const GwPlanner *planner, const GwHamiltonianCycle *cycle, const GwBoard *board,
             bool may_skip)
{
  const GwCellIndex head = gw_board_get_head (board);
  const GwCellIndex stride = (GwCellIndex) board->shape.stride;
  const GwCellIndex neighbors[] = { head + 1, head + stride, head - 1, head - stride };
  /* A snake of length 1 excludes the preceding cell, where eating would reverse its order. */
  const uint32_t tail_distance =
    board->length == 1 ? cycle->position_count - 1
                       : gw_hamiltonian_cycle_get_distance (cycle, head, gw_board_get_tail (board));
  const uint32_t food_distance = gw_hamiltonian_cycle_get_distance (cycle, head, board->food);
  const uint32_t max_advance = may_skip ? MAX (1, MIN (tail_distance - 1, food_distance)) : 1;
  GwCellIndex best = 0;
  uint32_t max_distance = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (neighbors); i++) {
    const GwCellIndex cell = neighbors[i];
    const uint32_t distance = gw_hamiltonian_cycle_get_distance (cycle, head, cell);

    if (distance > max_advance || !is_on_board (planner, cell))
      continue;

    if (cell == board->food) {
      /* Eating at the tail's shared position would give head and tail the same position. */
      if (distance < tail_distance || board->length == cycle->position_count)
        return cell;
    } else if (distance > max_distance) {
      max_distance = distance;
      best = cell;
    }
  }
  return best;
}

static GwPlanReason
choose_reason (const GwHamiltonianCycle *cycle, const GwBoard *board)
{
  /* With shortcuts, the tail could occupy the other shared cell on every traversal. */
  if (gw_hamiltonian_cycle_is_shared_cell (cycle, board->food))
    return GW_REASON_CYCLE_TO_SHARED_CELL;
  /* Food in a skipped cell costs a full traversal, which a long snake cannot shorten. */
  if (2 * board->length >= cycle->position_count)
    return GW_REASON_CYCLE_ONLY;
  return GW_REASON_CYCLE_WITH_SHORTCUTS;
}

static void
follow_cycle (GwPlanner *planner, const GwHamiltonianCycle *cycle, const GwBoard *board)
{
  const GwPlanReason reason = choose_reason (cycle, board);
  const bool may_skip = reason == GW_REASON_CYCLE_WITH_SHORTCUTS;
  GwPath *path = gw_path_new_at_head (board, 2 * cycle->position_count);
  GwBoard simulated = *board;

  while (simulated.food != GW_NO_FOOD)
    extend_path (path, &simulated, choose_cell (planner, cycle, &simulated, may_skip));

  gw_planner_set_path (planner, path, reason);
  planner->plan.cycle = cycle;
  planner->plan.guide = (GwGuide){ GW_GUIDE_CYCLE, cycle->exits };
  planner->plan.guarantee = GW_GUARANTEE_HOLDS;
}

/* Makes the plan end at the first move after which the invariant holds. */
static void
truncate_plan_when_ordered (GwPlanner *planner, const GwBoard *board)
{
  GwPath *path = planner->plan.path;
  GwBoard simulated = *board;

  for (uint32_t i = 1; i < path->move_count; i++) {
    gw_board_advance (&simulated, path->cells[i]);
    if (find_cycle (planner, &simulated) != nullptr) {
      /* A path to the food keeps its length, which the explanation of the move states. */
      if (planner->plan.reason == GW_REASON_RECOVERY_PATH)
        path->move_count = i;
      else
        planner->plan.replan_progress = i;
      return;
    }
  }
}

static void
restore_invariant (GwPlanner *planner, const GwBoard *board)
{
  GwGuide guides[GW_N_CYCLES];

  for (uint32_t variant = 0; variant < GW_N_CYCLES; variant++)
    guides[variant] = (GwGuide){ GW_GUIDE_CYCLE, get_cycle (planner, variant)->exits };
  gw_recovery_make_plan (planner, board, guides, GW_N_CYCLES);
  truncate_plan_when_ordered (planner, board);
}

void
gw_pilot_cycle_make_plan (GwPlanner *planner, const GwBoard *board)
{
  const GwHamiltonianCycle *cycle = find_cycle (planner, board);

  if (cycle != nullptr)
    follow_cycle (planner, cycle, board);
  else
    restore_invariant (planner, board);
}
