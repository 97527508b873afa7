#include "snake/pilots/gw-planner.h"

/* Runs BFS from @start and appends it to the plan under @purpose. A nullptr @goal makes it a flood
 * fill. Takes ownership of the data of @constraint. Returns a new path, or nullptr. */
static GwPath *
run_search (GwPlanner *self, GwSearchPurpose purpose, GwMoveConstraint constraint,
            GwCellIndex start, const GwCellIndex *goal)
{
  const GwCell goal_cell = gw_grid_index_to_cell (self->grid, goal != nullptr ? *goal : start);
  GwProblem *problem = gw_problem_new_from_template (&(GwProblem){
    .grid = self->grid,
    .starts = (GwCell[]){ gw_grid_index_to_cell (self->grid, start) },
    .n_starts = 1,
    .goals = &goal_cell,
    .n_goals = goal != nullptr,
    .config = GW_SEARCH_CONFIG_DEFAULT,
    .constraint = constraint,
  });
  GwPath *path;

  g_assert (self->plan.n_searches < GW_PLAN_MAX_SEARCHES);

  g_bytes_unref (constraint.data);
  gw_search_start (self->search, problem, GW_WITHOUT_TRACE);
  gw_search_run (self->search, GW_ALL_STEPS);
  path = gw_search_build_path (self->search);
  self->plan.searches[self->plan.n_searches++] = (GwPlanSearch){
    .purpose = purpose,
    .problem = problem,
    .n_steps = gw_search_get_step_count (self->search),
    .found = path != nullptr,
    .move_count = path != nullptr ? path->move_count : 0,
  };
  return path;
}

GwPath *
gw_path_new_at_head (const GwBoard *board, uint32_t max_move_count)
{
  GwPath *path = gw_path_new (max_move_count);

  path->move_count = 0;
  path->cells[0] = gw_board_get_head (board);
  return path;
}

GwPath *
gw_planner_find_food (GwPlanner *self, const GwBoard *board)
{
  return run_search (self, GW_PURPOSE_FOOD, gw_body_constraint_create (board, GW_TAIL_ADVANCES),
                     gw_board_get_head (board), &board->food);
}

bool
gw_planner_find_tail (GwPlanner *self, const GwBoard *board)
{
  const GwCellIndex tail = gw_board_get_tail (board);
  g_autoptr (GwPath) path =
    run_search (self, GW_PURPOSE_TAIL_AFTER_EATING,
                gw_body_constraint_create (board, GW_TAIL_FIXED), gw_board_get_head (board), &tail);

  return path != nullptr;
}

void
gw_planner_flood_from_tail (GwPlanner *self, const GwBoard *board)
{
  g_free (run_search (self, GW_PURPOSE_DISTANCES_FROM_TAIL,
                      gw_body_constraint_create (board, GW_TAIL_FIXED), gw_board_get_tail (board),
                      nullptr));
}

void
gw_planner_set_path (GwPlanner *self, GwPath *path, GwPlanReason reason)
{
  self->plan.path = path;
  self->plan.reason = reason;
}

void
gw_planner_set_pending (GwPlanner *self, const GwBoard *board)
{
  gw_planner_set_path (self, gw_path_new_at_head (board, 0), GW_REASON_PENDING);
}

void
gw_planner_take_any_move (GwPlanner *self, const GwBoard *board)
{
  const GwCellIndex head = gw_board_get_head (board);
  GwDirection move;
  const bool is_trapped = gw_board_count_open_moves (board, &move) == 0;
  GwPath *path = gw_path_new (1);

  if (is_trapped)
    move = gw_board_get_direction (board, gw_board_get_segment (board, 1), head);
  path->cells[0] = head;
  path->cells[1] = gw_board_get_adjacent_cell (board, move);
  gw_planner_set_path (self, path, is_trapped ? GW_REASON_TRAPPED : GW_REASON_ANY_OPEN_CELL);
}

void
gw_planner_clear_plan (GwPlanner *self)
{
  for (uint32_t i = 0; i < self->plan.n_searches; i++)
    gw_problem_unref (self->plan.searches[i].problem);
  g_free (self->plan.path);
  self->plan = (GwPlan){};
}
