#include "grading/gw-grading-strings.h"

#include "base/gw-locale.h"
#include "describe/gw-search-strings.h"
#include "grading/gw-value-strings.h"

#include <glib/gi18n.h>

/* The text under construction, and the formatted values that its sentences use. */
typedef struct {
  const GwAnswerAnalysis *analysis;
  GwAlgorithmTraits traits;
  GwCoordinateSystem coordinates;
  GwSmallString step;
  GwSmallString actual;
  GwSmallString previous;
  GwSmallString expected;
  GwSmallString first_cell;
  GString *text;
} ExplanationBuilder;

G_GNUC_PRINTF (2, 3)
static void
append_sentence (ExplanationBuilder *self, const char *format, ...)
{
  g_autofree char *sentence = nullptr;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_append_sentence (self->text, sentence);
}

static void
append_cell_error (ExplanationBuilder *self)
{
  if (self->analysis->error == GW_ANSWER_ERROR_WALL)
    append_sentence (self, _ ("%s is a wall: test for walls before you visit a neighbour."),
                     self->actual.text);
  else
    append_sentence (self, _ ("%s is off the grid: test the bounds before you visit a neighbour."),
                     self->actual.text);
}

static void
append_order_error (ExplanationBuilder *self)
{
  const GwFrontierEntry expected = self->analysis->dequeues.expected;
  const GwFrontierEntry actual_entry = self->analysis->dequeues.actual_entry;
  const GwCost expected_key = gw_frontier_entry_get_key (expected, self->traits);
  const GwCost key = gw_frontier_entry_get_key (actual_entry, self->traits);

  append_sentence (self, _ ("%s is still in the frontier, at position %s."), self->actual.text,
                   gw_format_count (self->analysis->dequeues.frontier_position).text);
  if (self->traits.frontier != GW_FRONTIER_PRIORITY_QUEUE) {
    if (expected.step == 0 && actual_entry.step == 0)
      append_sentence (self, _ ("The starts are taken in the order given."));
    else if (expected.step == actual_entry.step)
      append_sentence (self, _ ("Both were added at step %s, so the order of neighbours decides."),
                       gw_format_count (expected.step).text);
    else if (self->traits.frontier == GW_FRONTIER_STACK)
      append_sentence (self, _ ("A stack is last in, first out."));
    else
      append_sentence (self, _ ("A queue is first in, first out."));
  } else if (key != expected_key) {
    append_sentence (
      self, _ ("Its priority is %s and that of %s is %s; the least is dequeued first."),
      gw_format_cost (key).text, self->expected.text, gw_format_cost (expected_key).text);
  } else if (self->traits.tie_break == GW_TIE_BREAK_NEWEST) {
    append_sentence (self, _ ("Both have priority %s, so the newer entry is dequeued first."),
                     gw_format_cost (key).text);
  } else if (self->traits.tie_break == GW_TIE_BREAK_LOW_H &&
             actual_entry.estimate != expected.estimate) {
    append_sentence (self, _ ("Both have f = %s, so the one with the smaller h is dequeued first."),
                     gw_format_cost (key).text);
  } else {
    append_sentence (self, _ ("Both have priority %s, so the older entry is dequeued first."),
                     gw_format_cost (key).text);
  }
}

static void
append_wrong_cell (ExplanationBuilder *self)
{
  const GwAnswerAnalysis *analysis = self->analysis;

  append_sentence (self,
                   self->traits.frontier == GW_FRONTIER_STACK
                     ? _ ("At step %s you have %s, but the top of the stack is %s.")
                     : _ ("At step %s you have %s, but the front of the queue is %s."),
                   self->step.text, self->actual.text, self->expected.text);

  if (analysis->error == GW_ANSWER_ERROR_REPEATED)
    append_sentence (
      self,
      analysis->problem->config.mistake == GW_MISTAKE_NONE
        ? _ ("%s was already expanded at step %s, and no cell is expanded twice.")
        : _ ("%s was already expanded at step %s, and has not been added to the frontier again."),
      self->actual.text, gw_format_count (analysis->dequeues.earlier_step).text);
  else if (analysis->error == GW_ANSWER_ERROR_UNREACHED)
    append_sentence (self, _ ("%s is not in the frontier yet: no step so far has visited it."),
                     self->actual.text);
  else if (analysis->error == GW_ANSWER_ERROR_OUT_OF_ORDER)
    append_order_error (self);
  else
    append_cell_error (self);

  if (analysis->dequeues.omits_expected && analysis->dequeues.expected.step > 0 &&
      analysis->mistake == GW_MISTAKE_NONE)
    append_sentence (
      self, _ ("Your list is missing %s, which is added at step %s as a neighbour of %s."),
      self->expected.text, gw_format_count (analysis->dequeues.expected.step).text,
      gw_format_cell (gw_frontier_entry_get_parent (analysis->dequeues.expected), self->coordinates)
        .text);
}

static void
append_stop_condition (ExplanationBuilder *self)
{
  const GwSmallString step = gw_format_count (self->analysis->length);

  if (self->analysis->dequeues.stop_condition == GW_STOP_GOAL_DEQUEUED)
    append_sentence (self, _ ("Every step is correct, up to the goal at step %s."), step.text);
  else if (self->analysis->dequeues.stop_condition == GW_STOP_GOAL_ENQUEUED)
    append_sentence (self, _ ("Every step is correct, up to step %s, which enqueues the goal."),
                     step.text);
  else if (self->analysis->dequeues.stop_condition == GW_STOP_SIDES_MET)
    append_sentence (self, _ ("Every step is correct, up to step %s, in which the two sides meet."),
                     step.text);
  else if (self->analysis->dequeues.stop_condition == GW_STOP_GOAL_NEXT)
    append_sentence (
      self, _ ("Every step is correct, up to step %s, after which the goal is next."), step.text);
  else
    append_sentence (self,
                     _ ("Every step is correct, up to step %s, after which the frontier is empty."),
                     step.text);
}

static void
append_mistake (ExplanationBuilder *self)
{
  static const char *const fixes[GW_N_MISTAKES] = {
    [GW_MISTAKE_START_UNMARKED] = N_ ("This is what BFS prints when the start is not marked: "
                                      "mark it as visited before the loop."),
    [GW_MISTAKE_MARK_ON_DEQUEUE] = N_ ("This is what BFS prints when cells are marked visited on "
                                       "dequeue: mark each one when you enqueue it."),
    [GW_MISTAKE_NO_MARKS] = N_ ("This is what BFS prints when nothing is marked visited: mark each "
                                "cell when you enqueue it, and skip visited cells."),
    [GW_MISTAKE_STACK] = N_ ("This is what BFS prints when its queue is used as a stack: take "
                             "cells from the front, not from the back."),
    [GW_MISTAKE_GOAL_ON_ENQUEUE] =
      N_ ("This is what the search prints when it stops on enqueuing the goal: a cheaper path may "
          "still be found, so stop when you dequeue it."),
    [GW_MISTAKE_NO_RELAXATION] =
      N_ ("This is what the search prints when it never relaxes: when you find a cheaper path to a "
          "cell in the queue, update its cost and parent."),
  };

  append_sentence (self, "%s", _ (fixes[self->analysis->mistake]));
}

/* Returns a new string with the neighbor order of @config: as arrows, unless it begins with the
 * four sides. */
static char *
describe_move_order (const GwSearchConfig *config)
{
  const GwMoveSet set = gw_move_set_create (config);
  const char *arrows[GW_MAX_MOVE_COUNT + 1] = {};

  if (config->custom_order == 0 && config->moves != GW_MOVES_KNIGHT)
    return gw_describe_order (config);
  for (uint32_t i = 0; i < set.move_count; i++)
    arrows[i] = gw_direction_get_arrow (set.moves[i].direction);
  return g_strjoinv (" ", (char **) arrows);
}

static void
append_dequeues_explanation (ExplanationBuilder *self)
{
  const GwAnswerAnalysis *analysis = self->analysis;
  g_autofree char *order = describe_move_order (&analysis->problem->config);

  if (analysis->error == GW_ANSWER_ERROR_FIRST_CELL) {
    append_sentence (self, _ ("At step 1 you have %s, but the search begins with the start, %s."),
                     self->actual.text, self->first_cell.text);
    return;
  }

  if (analysis->error == GW_ANSWER_ERROR_NONE)
    append_stop_condition (self);
  else if (analysis->error == GW_ANSWER_ERROR_STOPS_EARLY)
    append_sentence (
      self, _ ("Your list stops at %s, but the search is not over: %s comes next, at step %s."),
      self->previous.text, self->expected.text, self->step.text);
  else if (analysis->error == GW_ANSWER_ERROR_PAST_GOAL)
    append_sentence (
      self, _ ("At step %s you have %s, but the search has already ended at the goal, %s."),
      self->step.text, self->actual.text, self->previous.text);
  else if (analysis->error == GW_ANSWER_ERROR_PAST_EMPTY)
    append_sentence (self, _ ("At step %s you have %s, but after %s the frontier is empty."),
                     self->step.text, self->actual.text, self->previous.text);
  else
    append_wrong_cell (self);

  if (analysis->dequeues.stale_count > 0)
    append_sentence (
      self,
      ngettext ("%u repeated cell is a stale heap entry, and does not count as a step.",
                "%u repeated cells are stale heap entries, and do not count as steps.",
                analysis->dequeues.stale_count),
      analysis->dequeues.stale_count);
  if (analysis->problem->tie_ranks != nullptr)
    append_sentence (self, _ ("Cells of equal priority may be dequeued in any order."));
  else if (analysis->mistake == GW_MISTAKE_NONE)
    append_sentence (self, _ ("Neighbours are taken in the order %s."), order);
}

static void
append_path_explanation (ExplanationBuilder *self)
{
  const GwAnswerAnalysis *analysis = self->analysis;
  const bool has_costs = self->traits.uses_costs;
  const GwSmallString min_length = gw_format_total (analysis->path.min_length);
  g_autofree char *order = describe_move_order (&analysis->problem->config);

  if (analysis->path.is_search_result && has_costs)
    append_sentence (self,
                     _ ("The search can find this path, which costs %s. The cheapest costs %s."),
                     gw_format_total (analysis->path.length).text, min_length.text);
  else if (analysis->path.is_search_result && analysis->problem->tie_ranks != nullptr)
    append_sentence (
      self,
      _ ("The search can find this path, depending on the order of ties. Its length is %s, and "
         "that of the shortest is %s."),
      gw_format_count (analysis->length - 1).text, min_length.text);
  else if (analysis->path.is_search_result)
    append_sentence (
      self,
      _ ("This is the path that the search finds when neighbours are taken in the order %s. "
         "Its length is %s, and that of the shortest is %s."),
      order, gw_format_count (analysis->length - 1).text, min_length.text);
  else if (analysis->error == GW_ANSWER_ERROR_NONE)
    append_sentence (self,
                     has_costs ? _ ("No path is cheaper than this one, which costs %s.")
                               : _ ("No path is shorter than this one, whose length is %s."),
                     min_length.text);
  else if (analysis->error == GW_ANSWER_ERROR_FIRST_CELL)
    append_sentence (self,
                     _ ("Your path begins at %s, which is neither the start, %s, nor a goal."),
                     self->actual.text, self->first_cell.text);
  else if (analysis->error == GW_ANSWER_ERROR_STOPS_EARLY)
    append_sentence (
      self, _ ("Your path stops at %s. It must connect the start to a goal, and include both."),
      self->previous.text);
  else if (analysis->error == GW_ANSWER_ERROR_NO_PATH)
    append_sentence (self, _ ("No path from the start to a goal goes this way."));
  else if (analysis->error == GW_ANSWER_ERROR_JUMP)
    append_sentence (self, _ ("Your path goes from %s to %s, which is not one move."),
                     self->previous.text, self->actual.text);
  else if (analysis->error == GW_ANSWER_ERROR_CORNER)
    append_sentence (self, _ ("Your path goes from %s to %s, which cuts the corner of a wall."),
                     self->previous.text, self->actual.text);
  else if (analysis->error == GW_ANSWER_ERROR_DETOUR)
    append_sentence (
      self,
      has_costs ? _ ("Once your path takes %s it must cost at least %s, but the cheapest "
                     "costs %s.")
                : _ ("Once your path takes %s its length is at least %s, but that of the "
                     "shortest is %s."),
      self->actual.text, gw_format_total (analysis->path.detour_length).text, min_length.text);
  else
    append_cell_error (self);
}

static void
append_format_remarks (ExplanationBuilder *self, GwGradingContext context)
{
  static const char *const format_remarks[] = {
    [GW_ANSWER_FORMAT_BOTH] = N_ ("It has a dequeue order and a path, and both are correct."),
    [GW_ANSWER_FORMAT_TABLE] =
      N_ ("The first cell of each line was read as the one dequeued, and the others were ignored."),
    [GW_ANSWER_FORMAT_NO_START] = N_ ("It was read as a path that leaves out the start."),
  };

  if (self->analysis->format != GW_ANSWER_FORMAT_PLAIN)
    append_sentence (self, "%s", _ (format_remarks[self->analysis->format]));
  if (self->analysis->counts_cells)
    append_sentence (self, _ ("Your number counts the start as well as the moves."));
  if (self->analysis->has_extra_cells)
    append_sentence (self, _ ("Cells outside the list, such as those in a heading, were ignored."));
  if (context.used != context.expected)
    append_sentence (self, _ ("Your cells were read as %s, though the grid uses %s."),
                     gw_coordinate_system_get_title (context.used),
                     gw_coordinate_system_get_title (context.expected));
  if (context.mistake != GW_MISTAKE_NONE)
    append_sentence (
      self,
      context.asks_for_mistake
        ? _ ("It was marked against the run that its worksheet asks for, which has a mistake (%s).")
        : _ ("It was marked against the correct search, without the grid’s mistake (%s)."),
      gw_mistake_get_title (context.mistake));
}

char *
gw_explain_answer_analysis (const GwAnswerAnalysis *analysis, GwGradingContext context)
{
  const GwCoordinateSystem used = context.used;
  ExplanationBuilder builder = {
    .analysis = analysis,
    .traits = gw_search_config_get_traits (&analysis->problem->config),
    .coordinates = used,
    .step = gw_format_count (analysis->step),
    .actual = gw_format_cell (analysis->actual, used),
    .previous = gw_format_cell (analysis->previous, used),
    .expected = gw_format_cell (analysis->dequeues.expected.cell, used),
    .first_cell = gw_format_cell (analysis->problem->n_starts > 0
                                    ? analysis->problem->starts[0]
                                    : gw_grid_find_first_open_cell (analysis->problem->grid),
                                  used),
    .text = g_string_new (nullptr),
  };
  g_autofree char *value_explanation = gw_explain_value_answer (analysis, used);

  if (value_explanation != nullptr)
    gw_append_sentence (builder.text, value_explanation);
  else if (analysis->kind != GW_ANSWER_KIND_DEQUEUES)
    append_path_explanation (&builder);
  else
    append_dequeues_explanation (&builder);
  if (analysis->mistake != GW_MISTAKE_NONE)
    append_mistake (&builder);
  append_format_remarks (&builder, context);
  return g_string_free (builder.text, FALSE);
}

char *
gw_describe_answer_analysis (const GwAnswerAnalysis *analysis)
{
  static const char *const verdicts[GW_N_ANSWER_KINDS][2] = {
    [GW_ANSWER_KIND_DIRECTIONS] = { N_ ("Correct directions"), N_ ("Wrong directions") },
    [GW_ANSWER_KIND_DRAWING] = { N_ ("Correct drawn path"), N_ ("Wrong drawn path") },
    [GW_ANSWER_KIND_DISTANCES] = { N_ ("Correct distance matrix"), N_ ("Wrong distance matrix") },
    [GW_ANSWER_KIND_LENGTH] = { N_ ("Correct length"), N_ ("Wrong length") },
    [GW_ANSWER_KIND_COMPONENT_COUNT] = { N_ ("Correct component count"),
                                         N_ ("Wrong component count") },
    [GW_ANSWER_KIND_MAX_DISTANCE] = { N_ ("Correct maximum distance"),
                                      N_ ("Wrong maximum distance") },
    [GW_ANSWER_KIND_NO_PATH] = { N_ ("Correct: there is no path"), N_ ("Wrong: there is a path") },
  };
  const bool is_path = analysis->kind == GW_ANSWER_KIND_PATH;
  const GwSmallString step = gw_format_count (analysis->step);

  if (analysis->kind > GW_ANSWER_KIND_PATH)
    return g_strdup (_ (verdicts[analysis->kind][analysis->error != GW_ANSWER_ERROR_NONE]));
  if (analysis->path.is_search_result)
    return g_strdup (_ ("Correct path, the one that this search finds"));
  if (analysis->error == GW_ANSWER_ERROR_NONE)
    return g_strdup (is_path ? _ ("Correct path") : _ ("Correct dequeue order"));
  if (analysis->mistake != GW_MISTAKE_NONE)
    return g_strdup_printf (is_path ? _ ("Wrong path at cell %s (%s)")
                                    : _ ("Wrong dequeue order at step %s (%s)"),
                            step.text, gw_mistake_get_title (analysis->mistake));
  return g_strdup_printf (
    is_path ? _ ("Wrong path at cell %s") : _ ("Wrong dequeue order at step %s"), step.text);
}
