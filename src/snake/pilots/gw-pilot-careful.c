/* The `careful` pilot keeps its tail reachable. The body and a path from head to tail form a cycle
 * that the snake can always follow, so it never dies, but it can loop indefinitely. */

#include "snake/pilots/gw-planner.h"

static bool
reaches_tail_after (GwPlanner *planner, const GwBoard *board, const GwPath *path)
{
  GwBoard after_eating = *board;

  for (uint32_t i = 1; i <= path->move_count; i++)
    gw_board_advance (&after_eating, path->cells[i]);
  return gw_planner_find_tail (planner, &after_eating);
}

/* Returns a new path that starts with @move and continues while exactly one move is open. */
static GwPath *
create_path_to_next_branch (const GwBoard *board, GwDirection move)
{
  GwBoard simulated = *board;
  GwPath *path = gw_path_new_at_head (board, board->length);

  do {
    path->cells[++path->move_count] = gw_board_get_adjacent_cell (&simulated, move);
    gw_board_advance (&simulated, path->cells[path->move_count]);
  } while (path->move_count < board->length && gw_board_count_open_moves (&simulated, &move) == 1 &&
           gw_board_get_adjacent_cell (&simulated, move) != simulated.food);
  return path;
}

/* Moves to the safe neighbor farthest from the tail, so that the body vacates cells meanwhile. One
 * flood fill from the next tail position gives the distance of every neighbor. */
static void
move_away_from_tail (GwPlanner *planner, const GwBoard *board, GwPlanReason reason)
{
  GwBoard flooded_board = *board;
  GwDirection best = GW_RIGHT;
  uint32_t max_distance = 0;

  /* Only walls make food unsafe at length 1 or 2. The next tail is then at or beyond the head, so
   * the flood fill starts from the current tail. */
  if (board->length > 2)
    gw_board_drop_tail (&flooded_board);
  gw_planner_flood_from_tail (planner, &flooded_board);

  for (GwDirection move = GW_RIGHT; move <= GW_UP; move++) {
    const GwCellIndex cell = gw_board_get_adjacent_cell (board, move);

    if (cell == board->food || !gw_search_has_visited (planner->search, cell))
      continue;

    if (gw_search_get_depth (planner->search, cell) > max_distance) {
      max_distance = gw_search_get_depth (planner->search, cell);
      best = move;
    }
  }

  if (max_distance > 0)
    gw_planner_set_path (planner, create_path_to_next_branch (board, best), reason);
  else
    gw_planner_take_any_move (planner, board);
}

void
gw_pilot_careful_make_plan (GwPlanner *planner, const GwBoard *board)
{
  g_autoptr (GwPath) path = gw_planner_find_food (planner, board);

  if (path == nullptr)
    move_away_from_tail (planner, board, GW_REASON_FOOD_UNREACHABLE);
  else if (board->length + 1 == gw_board_count_cells (board))
    gw_planner_set_path (planner, g_steal_pointer (&path), GW_REASON_LAST_FOOD);
  else if (reaches_tail_after (planner, board, path))
    gw_planner_set_path (planner, g_steal_pointer (&path), GW_REASON_SAFE_PATH);
  else
    move_away_from_tail (planner, board, GW_REASON_FOOD_UNSAFE);
}
