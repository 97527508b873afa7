/* The `shortest` pilot: BFS to the food with no safety check, so it traps itself early. */

#include "snake/pilots/gw-planner.h"

void
gw_pilot_shortest_make_plan (GwPlanner *planner, const GwBoard *board)
{
  GwPath *path = gw_planner_find_food (planner, board);

  if (path != nullptr)
    gw_planner_set_path (planner, path, GW_REASON_SHORTEST_PATH);
  else
    gw_planner_take_any_move (planner, board);
}
