#include "snake/render/gw-snake-strings.h"

#include "grid/gw-coordinates.h"

#include <glib/gi18n.h>

const char *
gw_pilot_kind_get_title (GwPilotKind kind)
{
  return _ (gw_pilot_kind_get_title_msgid (kind));
}

const char *
gw_describe_pilot_kind (GwPilotKind kind)
{
  static const char *const descriptions[GW_N_PILOT_KINDS] = {
    [GW_PILOT_SHORTEST] = N_ ("Takes the shortest path to the food, and traps itself"),
    [GW_PILOT_CAREFUL] = N_ ("Eats only if it can still reach its tail"),
    [GW_PILOT_CYCLE] = N_ ("Follows a loop through every cell, and always wins"),
    [GW_PILOT_PERFECT] = N_ ("Always wins, in far fewer moves"),
    [GW_PILOT_PROGRAM] = N_ ("Follows the path that your own program prints"),
  };

  return descriptions[kind] != nullptr ? _ (descriptions[kind]) : "";
}

const char *
gw_search_purpose_get_title (GwSearchPurpose purpose)
{
  static const char *const titles[] = {
    [GW_PURPOSE_FOOD] = N_ ("Search for the food"),
    [GW_PURPOSE_TAIL_AFTER_EATING] = N_ ("Then search for the tail"),
    [GW_PURPOSE_DISTANCES_FROM_TAIL] = N_ ("Find distances from the tail"),
    [GW_PURPOSE_DIRECTED_GRID] = N_ ("Search the directed grid"),
  };

  return _ (titles[purpose]);
}

const char *
gw_game_result_get_title (GwGameResult result)
{
  if (result == GW_GAME_WON)
    return _ ("Board Filled!");
  return result == GW_GAME_STALLED ? _ ("Stalled") : _ ("Game Over");
}

const char *
gw_describe_reject_reason (GwRejectReason reject_reason)
{
  static const char *const phrases[] = {
    [GW_REJECT_NONE] = N_ ("allowed"),
    [GW_REJECT_BODY] = N_ ("the body is there"),
    [GW_REJECT_TURNS_BACK] = N_ ("the snake cannot turn back"),
    [GW_REJECT_WRONG_WAY] = N_ ("against the edge’s direction"),
    [GW_REJECT_PRUNED] = N_ ("too costly, or crosses this path"),
  };

  return _ (phrases[reject_reason]);
}

const char *
gw_describe_win_guarantee (GwWinGuarantee guarantee)
{
  static const char *const sentences[] = {
    [GW_GUARANTEE_NONE] = N_ ("This pilot is not guaranteed to fill the board."),
    [GW_GUARANTEE_HOLDS] = N_ ("This pilot will fill the board, wherever the food appears."),
    [GW_GUARANTEE_SUSPENDED] =
      N_ ("The body breaks this pilot’s invariant. A win is not guaranteed until it holds again."),
  };

  return _ (sentences[guarantee]);
}

const char *
gw_describe_guide (GwGuideKind kind)
{
  if (kind == GW_GUIDE_NONE)
    return nullptr;
  return kind == GW_GUIDE_CYCLE
           ? _ ("A Hamiltonian cycle is a loop that visits every cell exactly once.")
           : _ ("Each row and column is one-way, so a cell has at most two outgoing edges.");
}

char *
gw_describe_plan_search (const GwPlanSearch *search)
{
  g_autofree char *steps = g_strdup_printf (ngettext ("%s step", "%s steps", search->n_steps),
                                            gw_format_count (search->n_steps).text);

  if (search->problem->n_goals == 0)
    return g_steal_pointer (&steps);
  if (!search->found)
    /* Translators: %s is such as "136 steps". */
    return g_strdup_printf (_ ("found no path, %s"), steps);
  /* Translators: %s is such as "136 steps". */
  return g_strdup_printf (ngettext ("%u move, %s", "%u moves, %s", search->move_count),
                          search->move_count, steps);
}

char *
gw_describe_plan_age (const GwPlan *plan)
{
  const uint32_t age = plan->progress;

  if (plan->reason == GW_REASON_PENDING)
    return g_strdup (_ ("Searching…"));
  if (plan->n_searches == 0 && plan->reason != GW_REASON_RECOVERY_PATH &&
      plan->reason != GW_REASON_PROGRAM_PATH && plan->reason != GW_REASON_ANY_OPEN_CELL &&
      plan->reason != GW_REASON_TRAPPED)
    return g_strdup (_ ("No search needed"));
  if (age == 0)
    return g_strdup (_ ("Searched just now"));
  return g_strdup_printf (ngettext ("Searched %u move ago", "Searched %u moves ago", age), age);
}

static char *
describe_shortcut (const GwPlan *plan)
{
  const GwCellIndex *cells = &plan->path->cells[plan->progress];
  const uint32_t skipped_count =
    gw_hamiltonian_cycle_get_distance (plan->cycle, cells[0], cells[1]) - 1;

  if (skipped_count == 0)
    return g_strdup (_ ("Following the Hamiltonian cycle. There is no shortcut here, or it would "
                        "reach the tail or pass the food."));
  return g_strdup_printf (ngettext ("A shortcut skips %u cell of the Hamiltonian cycle, and passes "
                                    "neither the tail nor the food.",
                                    "A shortcut skips %u cells of the Hamiltonian cycle, and "
                                    "passes neither the tail nor the food.",
                                    skipped_count),
                          skipped_count);
}

static char *
describe_plan (const GwPlan *plan)
{
  const uint32_t move_count = gw_plan_count_moves_left (plan);

  if (plan->progress > 0 &&
      (plan->reason == GW_REASON_FOOD_UNSAFE || plan->reason == GW_REASON_FOOD_UNREACHABLE))
    return g_strdup (_ ("Waiting for a safe path. Only one move is possible, so there is no need "
                        "to search again yet."));

  switch (plan->reason) {
  case GW_REASON_SHORTEST_PATH:
    return g_strdup_printf (
      ngettext ("The food is %u move away. Taking the shortest path, with no safety check.",
                "The food is %u moves away. Taking the shortest path, with no safety check.",
                move_count),
      move_count);
  case GW_REASON_SAFE_PATH:
    return g_strdup_printf (
      ngettext ("The food is %u move away, and the tail is still reachable after eating.",
                "The food is %u moves away, and the tail is still reachable after eating.",
                move_count),
      move_count);
  case GW_REASON_LAST_FOOD:
    return g_strdup_printf (ngettext ("The food that fills the board is %u move away.",
                                      "The food that fills the board is %u moves away.",
                                      move_count),
                            move_count);
  case GW_REASON_FOOD_UNSAFE:
    return g_strdup (_ ("The shortest path to the food would make the tail unreachable. Moving to "
                        "the safe cell farthest from the tail instead."));
  case GW_REASON_FOOD_UNREACHABLE:
    return g_strdup (_ ("The search found no path to the food. Moving to the safe cell farthest "
                        "from the tail instead."));
  case GW_REASON_ANY_OPEN_CELL:
    return g_strdup (
      plan->searches[0].found
        ? _ ("No move keeps the tail reachable. Moving to the first free cell.")
        : _ ("The search found no path to the food. Moving to the first free cell."));
  case GW_REASON_CYCLE_WITH_SHORTCUTS:
    return describe_shortcut (plan);
  case GW_REASON_CYCLE_ONLY:
    return g_strdup_printf (ngettext ("The food is %u move along the Hamiltonian cycle. The snake "
                                      "is too long to gain by shortcuts.",
                                      "The food is %u moves along the Hamiltonian cycle. The snake "
                                      "is too long to gain by shortcuts.",
                                      move_count),
                            move_count);
  case GW_REASON_CYCLE_TO_SHARED_CELL:
    return g_strdup (_ ("The food is where the cycle has two branches. Taking no shortcuts, so "
                        "that the tail cannot keep getting in the way."));
  case GW_REASON_PROGRAM_PATH:
    return g_strdup_printf (
      ngettext ("The food is %u move along the path that your program printed.",
                "The food is %u moves along the path that your program printed.", move_count),
      move_count);
  case GW_REASON_PENDING:
    if (plan->guarantee == GW_GUARANTEE_NONE)
      return g_strdup (_ ("Waiting for your program…"));
    if (plan->guarantee == GW_GUARANTEE_HOLDS)
      return g_strdup (_ ("Searching…"));
    return g_strdup (_ ("Searching for moves that restore this pilot’s invariant…"));
  case GW_REASON_RECOVERY_PATH:
    if (plan->guide.kind == GW_GUIDE_DIRECTED_GRID)
      return g_strdup_printf (
        ngettext ("Ignoring the food for now. In %u move the body will follow the directed grid.",
                  "Ignoring the food for now. In %u moves the body will follow the directed grid.",
                  move_count),
        move_count);
    return g_strdup_printf (ngettext ("Ignoring the food for now. In %u move the body will be in "
                                      "order along the Hamiltonian cycle.",
                                      "Ignoring the food for now. In %u moves the body will be in "
                                      "order along the Hamiltonian cycle.",
                                      move_count),
                            move_count);
  case GW_REASON_DIRECTED_PATH:
    return g_strdup_printf (ngettext ("The food is %u move away on the directed grid, and after "
                                      "eating the snake can still reach every free cell.",
                                      "The food is %u moves away on the directed grid, and after "
                                      "eating the snake can still reach every free cell.",
                                      move_count),
                            move_count);
  case GW_REASON_MERGING_WALK:
    return g_strdup (_ ("The search found no path. Following a cycle of the directed grid and "
                        "merging the others into it, which reaches any food."));
  case GW_REASON_TRAPPED:
  default:
    return g_strdup (_ ("Trapped: every move hits the body, a wall or the edge."));
  }
}

const char *
gw_describe_body_change (const GwGame *game)
{
  if (game->move_count == 0 || game->result == GW_GAME_DIED)
    return _ ("The tail is the oldest cell.");
  return game->ate ? _ ("It ate: head added, tail kept.") : _ ("Head added, tail dropped.");
}

static const char *
describe_cause (const GwGame *game)
{
  GwDirection open_move;

  if (game->result == GW_GAME_WON)
    return _ ("The snake filled the board.");
  if (game->result == GW_GAME_STALLED)
    return _ ("The pilot kept looping without eating.");
  if (gw_board_count_open_moves (&game->board, &open_move) == 0)
    return _ ("The snake trapped itself.");
  if (game->obstacle == GW_OBSTACLE_WALL)
    return _ ("The snake ran into a wall.");
  return game->obstacle == GW_OBSTACLE_EDGE ? _ ("The snake ran off the board.")
                                            : _ ("The snake ran into its own body.");
}

char *
gw_describe_game_end (const GwGame *game)
{
  /* Translators: the first %s is a sentence, such as "The snake filled the board." */
  return g_strdup_printf (ngettext ("%s Length %s of %s, after %s move.",
                                    "%s Length %s of %s, after %s moves.", game->move_count),
                          describe_cause (game), gw_format_count (game->board.length).text,
                          gw_format_count (gw_board_count_cells (&game->board)).text,
                          gw_format_count (game->move_count).text);
}

char *
gw_describe_game (const GwGame *game, const GwPlan *plan, bool is_playing)
{
  if (game->result != GW_GAME_PLAYING)
    return gw_describe_game_end (game);
  if (plan != nullptr)
    return describe_plan (plan);
  if (is_playing)
    return g_strdup (_ ("Steer with the arrow keys or W, A, S, D. Space pauses."));
  return g_strdup (game->move_count == 0 ? _ ("Press an arrow key, or W, A, S or D, to start.")
                                         : _ ("Paused. Steer, or press Space, to go on."));
}
