#include "worksheet/gw-worksheet-strings.h"

#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"

static const char *
get_dequeue_rule (const GwSearchConfig *config)
{
  static const char *const dequeue_rules[GW_N_EXERCISE_ALGORITHMS] = {
    N_ ("Each step, dequeue the cell at the front of the queue. Its distance is its number of "
        "moves from S."),
    N_ ("Each step, pop the cell that was pushed last. Its distance is one more than that of the "
        "cell that last pushed it."),
    N_ ("Each step, dequeue the cell with the least cost. In a tie, take the one enqueued first."),
    N_ ("Each step, dequeue the cell with the least h. In a tie, take the one enqueued first."),
    N_ ("Each step, dequeue the cell with the least f = g + h, where g is its cost. In a tie, take "
        "the least h, then the one enqueued first."),
  };

  if (config->mistake == GW_MISTAKE_STACK)
    return _ ("The mistake: each step, take the cell that was added last. Its distance is its "
              "number of moves from S.");
  return _ (dequeue_rules[config->algorithm]);
}

static const char *
get_enqueue_rule (const GwSearchConfig *config)
{
  switch (config->mistake) {
  case GW_MISTAKE_START_UNMARKED:
    return _ (
      "Enqueue each unvisited one and mark it visited. The mistake: S is not marked at first.");
  case GW_MISTAKE_MARK_ON_DEQUEUE:
    return _ (
      "The mistake: enqueue each one that has not been dequeued, even if it is in the queue.");
  case GW_MISTAKE_NO_MARKS:
    return _ ("The mistake: enqueue each one, even if it has been in the queue before.");
  default:
    break;
  }
  if (config->algorithm == GW_ALGORITHM_DFS)
    return _ ("Push those not yet popped, in reverse, so that the first is on top. One that is on "
              "the stack already is removed from its old position.");
  if (gw_search_config_uses_costs (config))
    return _ ("Enqueue each one that is unvisited, or now strictly cheaper (relaxation). A cheaper "
              "entry replaces the old one, and counts as newly enqueued.");
  return _ ("Enqueue each one that has never been in the queue.");
}

static const char *
get_cost_rule (const GwProblem *problem)
{
  if (!gw_search_config_uses_costs (&problem->config))
    return problem->max_cell_cost > GW_FLOOR ? _ ("This search ignores the costs written on cells.")
                                             : nullptr;
  if (problem->config.moves == GW_MOVES_DIAGONAL)
    return _ ("S has cost 0. A move adds the cost written on the cell entered, or 1; a "
              "diagonal adds 1.414 times that. Round only what you write.");
  return _ ("S has cost 0. A move adds the cost written on the cell entered, or 1 if it "
            "has none.");
}

static const char *
get_heuristic_rule (const GwProblem *problem)
{
  if (!gw_search_config_get_traits (&problem->config).uses_heuristic)
    return nullptr;
  if (problem->config.moves == GW_MOVES_KNIGHT)
    return _ ("With knight moves, the heuristic h is always 0.");
  if (problem->n_goals == 0)
    return _ ("With no goal, the heuristic h is always 0.");
  if (problem->config.moves == GW_MOVES_DIAGONAL)
    return _ ("Count the rows and the columns to the nearest G, ignoring walls: the heuristic h is "
              "the larger count plus 0.414 times the smaller.");
  if (problem->config.moves == GW_MOVES_KING)
    return _ ("Count the rows and the columns to the nearest G, ignoring walls: the heuristic h is "
              "the larger count.");
  return _ ("The heuristic h is the Manhattan distance: the rows plus the columns to the nearest "
            "G, ignoring walls.");
}

static char *
format_neighbor_rule (const GwSearchConfig *config)
{
  g_autofree char *order = gw_describe_order (config);

  if (config->moves == GW_MOVES_KNIGHT)
    return g_strdup (_ ("Its neighbours are a knight's move away, even over walls. Check the "
                        "passable ones clockwise, beginning with 1 down and 2 right."));
  if (config->moves == GW_MOVES_KING)
    return g_strdup_printf (
      _ ("Check its passable neighbours in this order: %s, then down-right, down-left, up-left, "
         "up-right. A diagonal may cut corners, and counts as one move."),
      order);
  if (config->moves == GW_MOVES_DIAGONAL)
    return g_strdup_printf (
      _ ("Check its passable neighbours in this order: %s, then down-right, down-left, up-left, "
         "up-right. A diagonal needs both cells beside it passable."),
      order);
  return g_strdup_printf (_ ("Check its passable neighbours in this order: %s. No diagonals."),
                          order);
}

static char *
format_start_rule (const GwProblem *problem, GwCoordinateSystem coordinates)
{
  const char *notation = gw_coordinate_system_get_title (coordinates);
  g_autoptr (GString) starts = g_string_new (nullptr);

  for (uint32_t i = 0; i < problem->n_starts; i++)
    g_string_append_printf (starts, "%s%s", i > 0 ? ", " : "",
                            gw_format_cell (problem->starts[i], coordinates).text);
  if (problem->n_starts == 1)
    return g_strdup_printf (
      _ ("Write cells as %s. Dark cells are walls. At first only S, %s, is in the frontier."),
      notation, starts->str);
  return g_strdup_printf (problem->config.algorithm == GW_ALGORITHM_DFS
                            ? _ ("Write cells as %s. Dark cells are walls. At first every S is on "
                                 "the stack, from the top: %s.")
                            : _ ("Write cells as %s. Dark cells are walls. At first every S is in "
                                 "the frontier, oldest first: %s."),
                          notation, starts->str);
}

char *
gw_worksheet_set_describe_rules (const GwWorksheetSet *self, uint32_t sheet_index)
{
  const GwProblem *problem = gw_worksheet_set_get_problem (self, sheet_index);
  g_autofree char *neighbors = format_neighbor_rule (&problem->config);
  g_autofree char *cells = format_start_rule (problem, self->coordinates);
  const char *const paragraphs[] = {
    cells,
    get_dequeue_rule (&problem->config),
    problem->n_goals > 0 ? _ ("Stop if that cell is a G, or when the frontier is empty.")
                         : _ ("There is no goal: go on until the frontier is empty."),
    neighbors,
    get_enqueue_rule (&problem->config),
    get_cost_rule (problem),
    get_heuristic_rule (problem),
    self->lists_queue ? nullptr : _ ("Cross an entry out of the last column when you dequeue it."),
  };
  GString *text = g_string_new (nullptr);

  for (size_t i = 0; i < G_N_ELEMENTS (paragraphs); i++) {
    if (paragraphs[i] != nullptr)
      g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "", paragraphs[i]);
  }
  return g_string_free (text, FALSE);
}

const char *
gw_worksheet_set_get_heading (const GwWorksheetSet *self, GwWorksheetColumn column)
{
  static const char *const headings[GW_N_EXERCISE_ALGORITHMS][GW_N_COLUMNS] = {
    { nullptr, N_ ("Dequeued"), N_ ("Distance"), N_ ("Enqueued, in order"),
      N_ ("Queue after the step, front first") },
    { nullptr, N_ ("Popped"), N_ ("Distance"), N_ ("Pushed, in order: the last is on top") },
    { nullptr, N_ ("Dequeued"), N_ ("Cost"), N_ ("Enqueued, in order, each with its cost") },
    { nullptr, N_ ("Dequeued"), "h", N_ ("Enqueued, in order, each with its h") },
    { nullptr, N_ ("Dequeued"), N_ ("g + h = f"),
      N_ ("Enqueued, in order, each with its g + h = f") },
  };

  if (column == GW_COLUMN_STEP)
    return C_ ("column", "Step");
  return _ (headings[gw_worksheet_set_get_problem (self, 0)->config.algorithm][column]);
}

static char *
format_number (const GwSearchConfig *config, GwFrontierEntry entry)
{
  const GwSmallString key =
    gw_format_cost (gw_frontier_entry_get_key (entry, gw_search_config_get_traits (config)));
  g_autofree char *sum = gw_describe_priority_sum (config, entry);

  return sum != nullptr ? g_strdup_printf ("%s = %s", sum, key.text) : g_strdup (key.text);
}

/* @number may be nullptr. */
static void
append_item (GString *list, GwSmallString cell, const char *number)
{
  g_autoptr (GString) item = g_string_new (cell.text);

  if (number != nullptr)
    g_string_append_printf (item, ": %s", number);
  g_string_replace (item, " ", NO_BREAK_SPACE, 0);
  if (list->len > 0)
    g_string_append (list, number != nullptr ? "      " : "  ");
  g_string_append (list, item->str);
}

static char *
finish_list (GString *list)
{
  return g_string_free (list->len > 0 ? list : g_string_append (list, "–"), FALSE);
}

static char *
list_enqueued (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwSearchConfig *config = &problem->config;
  const GwNeighborVisits visits = gw_step_state_get_neighbors (step_state);
  GString *list = g_string_new (nullptr);

  for (uint32_t i = 0; i < visits.length; i++) {
    const GwNeighborVisit *visit =
      &visits.items[gw_traits_reverses_neighbors (gw_search_config_get_traits (config))
                      ? visits.length - 1 - i
                      : i];
    g_autofree char *number = nullptr;

    if (!gw_move_outcome_enqueues (visit->outcome))
      continue;
    if (gw_search_config_get_traits (config).frontier == GW_FRONTIER_PRIORITY_QUEUE)
      number = format_number (
        config,
        gw_step_state_get_entry (step_state, gw_grid_cell_to_index (problem->grid, visit->cell)));
    append_item (list, gw_format_cell (visit->cell, coordinates), number);
  }
  return finish_list (list);
}

static char *
list_queue (GwStepState *step_state, GwCoordinateSystem coordinates)
{
  GString *list = g_string_new (nullptr);

  for (uint32_t index = 0; index < gw_step_state_get_frontier_size (step_state); index++)
    append_item (
      list, gw_format_cell (gw_step_state_get_frontier_entry (step_state, index).cell, coordinates),
      nullptr);
  return finish_list (list);
}

char *
gw_worksheet_set_get_answer (const GwWorksheetSet *self, uint32_t sheet_index, uint32_t step,
                             GwWorksheetColumn column)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (self->items[sheet_index].trace, step);

  switch (column) {
  case GW_COLUMN_STEP:
    return g_strdup (gw_format_count (step).text);
  case GW_COLUMN_DEQUEUED:
    return g_strdup (
      gw_format_cell (gw_step_state_get_current (step_state).cell, self->coordinates).text);
  case GW_COLUMN_NUMBER:
    return format_number (&gw_step_state_get_problem (step_state)->config,
                          gw_step_state_get_current (step_state));
  case GW_COLUMN_ENQUEUED:
    return list_enqueued (step_state, self->coordinates);
  case GW_COLUMN_QUEUE:
  default:
    return list_queue (step_state, self->coordinates);
  }
}
