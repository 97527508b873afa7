/* The `perfect` pilot moves only along the directed grid, where a path to any food is certain. Its
 * search only finds better ones. See docs/perfect-pilot.md. */

#include "snake/pilots/gw-merging-walk.h"
#include "snake/pilots/gw-recovery.h"

#include <string.h>

/* The data of a search's GwMoveConstraint: all that is needed to repeat it. */
typedef struct {
  GwBoard board;
  uint8_t exits[GW_BOARD_MAX_INDICES];
} SearchInput;

/* Returns why the search rejected a move. A reason that depends on the rest of the path or on other
 * paths is reported as GW_REJECT_PRUNED. */
static GwMoveResult
explain_rejected_move (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const SearchInput *input = data;
  GwRejectReason reason = GW_REJECT_PRUNED;

  if (gw_board_count_moves_until_free (&input->board, to) > depth)
    reason = GW_REJECT_BODY;
  else if ((input->exits[from] & 1U << gw_board_get_direction (&input->board, from, to)) == 0)
    reason = GW_REJECT_WRONG_WAY;
  return (GwMoveResult){ .cost = 1, .reject_reason = (uint16_t) reason };
}

/* Repeats the search of @problem and returns its new trace. Only a displayed search needs one. */
static GwSearchTrace *
record_search (GwProblem *problem)
{
  const SearchInput *input = g_bytes_get_data (problem->constraint.data, nullptr);
  g_autofree GwDirectedNode *nodes = gw_directed_grid_list_nodes (input->exits, problem->grid);
  g_autoptr (GwLayeredSearch) search = gw_layered_search_new (problem->grid);
  GwLayeredResult result = {};

  while (!gw_layered_search_continue (search, nodes, &input->board, &result))
    continue;
  return gw_search_tree_build_trace (problem, result.tree, result.node_count, result.step_count,
                                     result.is_found);
}

/* Returns a new problem that describes the search of @board along @exits. */
static GwProblem *
create_problem (GwGrid *grid, const uint8_t *exits, const GwBoard *board)
{
  const GwCell food = gw_grid_index_to_cell (grid, board->food);
  SearchInput *input = g_new0 (SearchInput, 1);
  g_autoptr (GBytes) data = nullptr;

  input->board = *board;
  memcpy (input->exits, exits, gw_grid_get_index_count (grid));
  data = g_bytes_new_take (input, sizeof *input);
  return gw_problem_new_from_template (&(GwProblem){
    .grid = grid,
    .starts = (GwCell[]){ gw_grid_index_to_cell (grid, gw_board_get_head (board)) },
    .n_starts = 1,
    .goals = &food,
    .n_goals = 1,
    .config = GW_SEARCH_CONFIG_DEFAULT,
    .constraint = { .evaluate = explain_rejected_move,
                    .data = data,
                    .max_cost = 1,
                    .record_layers = record_search },
  });
}

/* Plans a path to the food of @board, whose body lies along the edges of @orientation. */
static void
follow_directed_grid (GwPlanner *planner, const GwBoard *board, GwEdgeOrientation orientation)
{
  const uint8_t *exits = planner->directed_exits[orientation];
  const GwDirectedNode *nodes = planner->directed_nodes[orientation];
  GwPlan *plan = &planner->plan;
  GwLayeredResult result;

  plan->guarantee = GW_GUARANTEE_HOLDS;
  plan->guide = (GwGuide){ GW_GUIDE_DIRECTED_GRID, exits };
  if (!gw_layered_search_continue (planner->layered_search, nodes, board, &result)) {
    gw_planner_set_pending (planner, board);
    return;
  }

  if (result.is_found)
    gw_planner_set_path (planner, gw_search_tree_build_path (result.tree, result.step_count - 1),
                         GW_REASON_DIRECTED_PATH);
  else
    gw_planner_set_path (planner, gw_merging_walk_find_path (nodes, board), GW_REASON_MERGING_WALK);

  plan->searches[plan->n_searches++] = (GwPlanSearch){
    .purpose = GW_PURPOSE_DIRECTED_GRID,
    .problem = create_problem (planner->grid, exits, board),
    .n_steps = result.step_count,
    .found = result.is_found,
    .is_long = result.node_count > GW_SLICE_STATE_COUNT,
    .move_count = result.is_found ? plan->path->move_count : 0,
  };
}

static void
create_directed_grids (GwPlanner *planner)
{
  planner->layered_search = gw_layered_search_new (planner->grid);
  for (GwEdgeOrientation i = 0; i <= GW_ORIENTATION_CLOCKWISE; i++) {
    planner->directed_exits[i] = gw_directed_grid_list_exits (i, planner->grid);
    planner->directed_nodes[i] =
      gw_directed_grid_list_nodes (planner->directed_exits[i], planner->grid);
  }
}

void
gw_pilot_perfect_make_plan (GwPlanner *planner, const GwBoard *board)
{
  GwGuide guides[GW_N_ORIENTATIONS];

  if (planner->layered_search == nullptr)
    create_directed_grids (planner);

  for (GwEdgeOrientation i = 0; i <= GW_ORIENTATION_CLOCKWISE; i++) {
    guides[i] = (GwGuide){ GW_GUIDE_DIRECTED_GRID, planner->directed_exits[i] };
    if (gw_directed_grid_holds_body (guides[i].exits, board)) {
      follow_directed_grid (planner, board, i);
      return;
    }
  }
  gw_recovery_make_plan (planner, board, guides, GW_N_ORIENTATIONS);
}
