/* The pilot that follows a learner's program. Its plan is pending until gw_pilot_set_route(). */

#include "snake/pilots/gw-planner.h"

void
gw_pilot_program_make_plan (GwPlanner *planner, const GwBoard *board)
{
  if (!planner->has_route)
    gw_planner_set_pending (planner, board);
  else if (planner->route != nullptr)
    gw_planner_set_path (planner, g_steal_pointer (&planner->route), GW_REASON_PROGRAM_PATH);
  else
    gw_planner_take_any_move (planner, board);
  planner->has_route = false;
}
