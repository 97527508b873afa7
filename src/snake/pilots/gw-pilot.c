#include "snake/pilots/gw-pilot.h"

#include "snake/pilots/gw-recovery.h"

/* Marks a string for xgettext. The pilots do not depend on gettext; snake/render translates it. */
#define N_(msgid) msgid

struct GwPilot {
  GwPilotKind kind;
  GwPlanner planner;
};

typedef void (*PlanFunc) (GwPlanner *planner, const GwBoard *board);

typedef struct {
  const char *name;   /* For --pilot and JSON. */
  const char *title;  /* For the window. */
  PlanFunc make_plan; /* Called when the previous plan has ended. */
} PilotInfo;

/* To add a pilot, write gw-pilot-NAME.c (gw-pilot-shortest.c is the smallest example), declare its
 * function in gw-planner.h, and add a GwPilotKind and a row here. The pilot menu, the race and
 * --pilot read this table. */
static const PilotInfo pilots[] = {
  [GW_PILOT_SHORTEST] = { "shortest", N_ ("Shortest"), gw_pilot_shortest_make_plan },
  [GW_PILOT_CAREFUL] = { "careful", N_ ("Careful"), gw_pilot_careful_make_plan },
  [GW_PILOT_CYCLE] = { "cycle", N_ ("Cycle"), gw_pilot_cycle_make_plan },
  [GW_PILOT_PERFECT] = { "perfect", N_ ("Perfect"), gw_pilot_perfect_make_plan },
  [GW_PILOT_PROGRAM] = { "program", N_ ("My Program"), gw_pilot_program_make_plan },
};
static_assert (G_N_ELEMENTS (pilots) == GW_N_PILOT_KINDS,
               "Every GwPilotKind needs a row in pilots[]");

const char *
gw_pilot_kind_get_name (GwPilotKind kind)
{
  return pilots[kind].name;
}

const char *
gw_pilot_kind_get_title_msgid (GwPilotKind kind)
{
  return pilots[kind].title;
}

bool
gw_pilot_kind_supports_walls (GwPilotKind kind)
{
  return kind != GW_PILOT_CYCLE && kind != GW_PILOT_PERFECT;
}

bool
gw_pilot_kind_parse (const char *name, GwPilotKind *kind)
{
  for (GwPilotKind candidate = 0; candidate < GW_N_PILOTS; candidate++) {
    if (g_ascii_strcasecmp (name, pilots[candidate].name) == 0) {
      *kind = candidate;
      return true;
    }
  }
  return false;
}

GwPilot *
gw_pilot_new (GwPilotKind kind, int32_t row_count, int32_t column_count)
{
  g_return_val_if_fail (kind < GW_N_PILOT_KINDS, nullptr);

  GwPilot *self = g_new0 (GwPilot, 1);

  self->kind = kind;
  self->planner.grid = gw_grid_new (row_count, column_count);
  self->planner.search = gw_search_new ();
  self->planner.recovery = gw_recovery_new ();
  return self;
}

void
gw_pilot_free (GwPilot *self)
{
  gw_planner_clear_plan (&self->planner);
  for (int i = 0; i < GW_N_CYCLES; i++)
    g_free (self->planner.cycles[i]);
  for (int i = 0; i < GW_N_ORIENTATIONS; i++) {
    g_free (self->planner.directed_exits[i]);
    g_free (self->planner.directed_nodes[i]);
  }
  g_clear_pointer (&self->planner.layered_search, gw_layered_search_free);
  g_free (self->planner.route);
  gw_recovery_free (self->planner.recovery);
  gw_search_free (self->planner.search);
  gw_grid_unref (self->planner.grid);
  g_free (self);
}

const GwPlan *
gw_pilot_try_decide (GwPilot *self, const GwBoard *board)
{
  GwPlan *plan = &self->planner.plan;

  /* Before the first plan, no search shares the grid, so it can still be modified. */
  if (plan->path == nullptr)
    gw_walls_copy_to_grid (&board->walls, self->planner.grid);

  if (gw_recovery_step (self->planner.recovery, board))
    return plan;

  if (plan->path != nullptr && gw_plan_count_moves_left (plan) > 1 &&
      plan->progress + 1 != plan->replan_progress) {
    plan->progress++;
  } else {
    gw_planner_clear_plan (&self->planner);
    pilots[self->kind].make_plan (&self->planner, board);
  }

  if (plan->reason == GW_REASON_PENDING)
    return plan;

  g_assert (plan->path->cells[plan->progress] == gw_board_get_head (board));

  plan->move = gw_board_get_direction (board, gw_board_get_head (board),
                                       plan->path->cells[plan->progress + 1]);
  return plan;
}

const GwPlan *
gw_pilot_decide (GwPilot *self, const GwBoard *board)
{
  const GwPlan *plan;

  do
    plan = gw_pilot_try_decide (self, board);
  while (plan->reason == GW_REASON_PENDING);
  return plan;
}

void
gw_pilot_set_route (GwPilot *self, GwPath *path)
{
  g_assert (self->kind == GW_PILOT_PROGRAM && !self->planner.has_route);

  self->planner.route = path;
  self->planner.has_route = true;
}

bool
gw_pilot_has_history (const GwPilot *self, const GwBoard *board)
{
  if (self->kind == GW_PILOT_PROGRAM)
    return false;
  return self->planner.plan.progress > 0 || gw_recovery_has_history (self->planner.recovery, board);
}
