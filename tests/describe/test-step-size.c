#include "describe/gw-code-variables.h"
#include "describe/gw-position-description.h"
#include "describe/gw-pseudocode.h"
#include "gw-test-support.h"
#include "search/gw-search-layers.h"
#include "search/gw-search.h"

constexpr uint32_t SEED_COUNT = 15;
constexpr uint32_t VARIANTS_PER_SEED = 20;
constexpr uint32_t MAX_STEP_COUNT = 60;

static GwSearchTrace *
record_search (const char *drawing, GwAlgorithm algorithm)
{
  g_autoptr (GwProblem) problem = gw_test_problem (drawing, algorithm, "RDLU");

  return gw_search_record (problem, GW_ALL_STEPS);
}

static void
append_entry (GString *text, GwFrontierEntry entry)
{
  g_string_append_printf (text, "[%d,%d %s %d,%d]", entry.cell.row, entry.cell.column,
                          gw_format_cost (entry.distance).text, entry.parent.row,
                          entry.parent.column);
}

/* Returns the state of each cell and the frontier at @position of @trace, as a new string. */
static char *
serialize_state (GwSearchTrace *trace, GwCodePosition position)
{
  g_autoptr (GwStepState) state = gw_code_position_create_state (position, trace);
  const GwGrid *grid = gw_search_trace_get_problem (trace)->grid;
  GString *text = g_string_new (nullptr);

  for (GwCell cell = {}; gw_grid_contains (grid, cell); cell = (GwCell){ cell.row + 1, 0 }) {
    for (; gw_grid_contains (grid, cell); cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cell);
      const GwCellState cell_state = gw_step_state_get_cell_state (state, index);

      g_string_append_c (text, ".oCx"[cell_state]);
      if (cell_state != GW_CELL_UNREACHED)
        append_entry (text, gw_step_state_get_entry (state, index));
    }
  }
  for (uint32_t i = 0; i < gw_step_state_get_frontier_size (state); i++)
    append_entry (text, gw_step_state_get_frontier_entry (state, i));
  return g_string_free (text, FALSE);
}

static void
assert_same_state (GwSearchTrace *trace, GwCodePosition actual, GwCodePosition expected)
{
  g_autofree char *actual_text = serialize_state (trace, actual);
  g_autofree char *expected_text = serialize_state (trace, expected);

  g_assert_cmpstr (actual_text, ==, expected_text);
}

/* Returns a new array of the stops of @stepper, and asserts that moving back retraces them. */
static GArray *
list_stops (GwStepper stepper)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (GwCodePosition));
  GwCodePosition position =
    gw_step_size_align_position (stepper.size, stepper.traces[0], (GwCodePosition){});

  do
    g_array_append_val (stops, position);
  while (gw_stepper_move_forward (stepper, &position));

  for (guint i = stops->len - 1; i-- > 0;) {
    g_assert_true (gw_stepper_move_back (stepper, &position));
    g_assert_true (gw_code_position_equal (position, g_array_index (stops, GwCodePosition, i)));
  }
  g_assert_false (gw_stepper_move_back (stepper, &position));
  return stops;
}

static void
assert_one_line_highlighted (GwSearchTrace *trace, GwCodePosition position)
{
  g_autoptr (GwStepState) state = gw_code_position_create_state (position, trace);

  for (GwCodeTag tag = GW_CODE_NONE; tag <= GW_CODE_RETURN_NO_PATH; tag++)
    g_assert_cmpint (gw_code_tag_get_line_state (tag, state, position), ==,
                     tag == position.tag ? GW_LINE_CHANGED_STATE : GW_LINE_NOT_RUN);
}

/* The line at @position of @trace must be in the pseudocode, and have a sentence. */
static void
assert_line_is_described (GwSearchTrace *trace, GwCodePosition position, GwStepSize size)
{
  g_autoptr (GwStepState) state = gw_code_position_create_state (position, trace);
  g_autofree char *sentence = gw_describe_position (state, position, size, GW_COORDINATES_RC0);
  const GwPseudocode code = gw_get_pseudocode (gw_search_trace_get_problem (trace), nullptr);
  bool has_line = position.tag == GW_CODE_NONE;

  for (uint32_t i = 0; i < code.length; i++)
    has_line |= code.lines[i].tag == position.tag;
  g_assert_true (has_line);
  g_assert_true (g_str_has_suffix (sentence, "."));
  g_assert_cmpuint (gw_list_code_variables (state, position, GW_COORDINATES_RC0).length, <=,
                    GW_MAX_CODE_VARIABLES);
}

/* The last stop of each step must have the state of that whole step, and only a dequeue, an
 * enqueue or a new component may change the state. */
static void
assert_stops_match_steps (GwSearchTrace *trace, GwStepSize size)
{
  g_autoptr (GArray) array = list_stops ((GwStepper){ size, &trace, 1 });
  const GwCodePosition *stops = &g_array_index (array, GwCodePosition, 0);

  g_assert_cmpuint (stops[array->len - 1].step, ==, gw_search_trace_get_step_count (trace));
  for (guint i = 0; i < array->len; i++) {
    const bool is_last = i + 1 == array->len;

    assert_line_is_described (trace, stops[i], size);
    if (is_last || stops[i + 1].step != stops[i].step)
      assert_same_state (trace, stops[i], (GwCodePosition){ .step = stops[i].step });
    if (!is_last && size != GW_STEP_SIZE_LAYER)
      g_assert_cmpuint (stops[i + 1].step - stops[i].step, <=, 1);
    if (!gw_step_size_splits_steps (size))
      continue;
    assert_one_line_highlighted (trace, stops[i]);
    if (i > 0 && stops[i].tag != GW_CODE_DEQUEUE && stops[i].tag != GW_CODE_ENQUEUE &&
        stops[i].tag != GW_CODE_INIT)
      assert_same_state (trace, stops[i], stops[i - 1]);
  }
}

/* The layers, which are read from the records, must agree with the dequeued entries. */
static void
assert_layers_match_entries (GwSearchTrace *trace)
{
  const GwAlgorithmTraits traits =
    gw_search_config_get_traits (&gw_search_trace_get_problem (trace)->config);

  for (uint32_t step = 1; step < gw_search_trace_get_step_count (trace); step++) {
    g_autoptr (GwStepState) state = gw_step_state_new (trace, step);
    g_autoptr (GwStepState) next_state = gw_step_state_new (trace, step + 1);
    const GwFrontierEntry entry = gw_step_state_get_current (state);
    const GwFrontierEntry next = gw_step_state_get_current (next_state);
    const bool expected =
      gw_search_trace_begins_component (trace, step) || next.is_from_goal != entry.is_from_goal ||
      (traits.frontier == GW_FRONTIER_STACK
         ? next.step != step
         : gw_frontier_entry_get_key (next, traits) != gw_frontier_entry_get_key (entry, traits));

    g_assert_cmpint (gw_is_layer_end (trace, step), ==, expected);
  }
}

/* Stepping two searches together must display each line of each search, in order. */
static void
assert_comparison_shows_every_line (GwSearchTrace *const traces[2])
{
  g_autoptr (GArray) shared = list_stops ((GwStepper){ GW_STEP_SIZE_LINE, traces, 2 });

  for (uint32_t pane_index = 0; pane_index < 2; pane_index++) {
    g_autoptr (GArray) own = list_stops ((GwStepper){ GW_STEP_SIZE_LINE, &traces[pane_index], 1 });
    guint own_index = 0;

    for (guint i = 0; i < shared->len; i++) {
      const GwCodePosition displayed = gw_step_size_align_position (
        GW_STEP_SIZE_LINE, traces[pane_index], g_array_index (shared, GwCodePosition, i));

      own_index +=
        !gw_code_position_equal (displayed, g_array_index (own, GwCodePosition, own_index));
      g_assert_cmpuint (own_index, <, own->len);
      g_assert_true (
        gw_code_position_equal (displayed, g_array_index (own, GwCodePosition, own_index)));
    }
    g_assert_cmpuint (own_index, ==, own->len - 1);
  }
}

static void
test_all_sizes_reach_the_same_states (void)
{
  for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (GwSearchTrace) previous = record_search ("S.G", GW_ALGORITHM_BFS);

    for (uint32_t i = 0; i < VARIANTS_PER_SEED; i++) {
      g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 6);
      GwSearchTrace *trace = gw_search_record (problem, MAX_STEP_COUNT);

      for (GwStepSize size = GW_STEP_SIZE_LINE; size <= GW_STEP_SIZE_LAYER; size++)
        assert_stops_match_steps (trace, size);
      assert_layers_match_entries (trace);
      g_array_unref (list_stops (
        (GwStepper){ GW_STEP_SIZE_LAYER, (GwSearchTrace *const[]){ previous, trace }, 2 }));
      assert_comparison_shows_every_line ((GwSearchTrace *const[]){ previous, trace });
      gw_search_trace_unref (previous);
      previous = trace;
    }
  }
}

/* Asserts the sentence and variables of each stop from @first_index, against the nullptr-terminated
 * @expected. */
static void
assert_stops (const char *drawing, GwAlgorithm algorithm, GwStepSize size, guint first_index,
              const char *const *expected)
{
  g_autoptr (GwSearchTrace) trace = record_search (drawing, algorithm);
  g_autoptr (GArray) stops = list_stops ((GwStepper){ size, &trace, 1 });

  for (guint i = 0; expected[i] != nullptr; i++) {
    g_assert_cmpuint (first_index + i, <, stops->len);

    const GwCodePosition position = g_array_index (stops, GwCodePosition, first_index + i);
    g_autoptr (GwStepState) state = gw_code_position_create_state (position, trace);
    const GwCodeVariables variables = gw_list_code_variables (state, position, GW_COORDINATES_RC0);
    g_autofree char *sentence = gw_describe_position (state, position, size, GW_COORDINATES_RC0);
    g_autoptr (GString) text = g_string_new (sentence);

    for (uint32_t j = 0; size == GW_STEP_SIZE_LINE && j < variables.length; j++)
      g_string_append_printf (text, " %s=%s", variables.items[j].name,
                              variables.items[j].value.text);
    g_assert_cmpstr (text->str, ==, expected[i]);
  }
}

static void
test_lines (void)
{
  static const char *const expected[] = {
    "The queue is not empty, so the loop continues.",
    "Dequeue (0, 0) from the front of the queue. cell=(0, 0) dist[cell]=0",
    "(0, 0) is not a goal, so its neighbours are next. cell=(0, 0) dist[cell]=0",
    "The next neighbour is → (0, 1). cell=(0, 0) dist[cell]=0 n=(0, 1) dist[n]=– parent[n]=–",
    "(0, 1) is not visited yet. cell=(0, 0) dist[cell]=0 n=(0, 1) dist[n]=– parent[n]=–",
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): the string exceeds one line. */
    "Set the distance of (0, 1) to 0 + 1 = 1. cell=(0, 0) dist[cell]=0 n=(0, 1) dist[n]=1 "
    "parent[n]=–",
    "Set the parent of (0, 1) to (0, 0). cell=(0, 0) dist[cell]=0 n=(0, 1) dist[n]=1 "
    "parent[n]=(0, "
    "0)",
    "Enqueue (0, 1) with distance 1. cell=(0, 0) dist[cell]=0 n=(0, 1) dist[n]=1 parent[n]=(0, 0)",
    "Skip ↓ (1, 0): wall. cell=(0, 0) dist[cell]=0 n=(1, 0)",
    nullptr,
  };

  assert_stops ("SG #.", GW_ALGORITHM_BFS, GW_STEP_SIZE_LINE, 1, expected);
}

static void
test_neighbors (void)
{
  static const char *const astar[] = {
    "Dequeue (0, 0): g + h = 2 is the least in the queue.",
    "This is the first path to (0, 1): 0 + 5 < ∞. Enqueue (0, 1) with g + h = 6.",
    "This is the first path to (1, 0): 0 + 1 < ∞. Enqueue (1, 0) with g + h = 2.",
    nullptr,
  };
  static const char *const depth_first[] = {
    "Pop (0, 0) from the top of the stack.",
    "Skip ↑ (-1, 0): off the grid.",
    "Skip ← (0, -1): off the grid.",
    "(1, 0) is not expanded yet. Push (1, 0) with distance 1.",
    nullptr,
  };

  assert_stops ("S5 .G", GW_ALGORITHM_ASTAR, GW_STEP_SIZE_NEIGHBOR, 1, astar);
  assert_stops ("S. .G", GW_ALGORITHM_DFS, GW_STEP_SIZE_NEIGHBOR, 1, depth_first);
}

static void
test_layers (void)
{
  static const char *const breadth_first[] = {
    "Dequeued 2 cells with distance 1. The queue now holds 3 cells.",
    "Dequeued 3 cells with distance 2. The queue now holds 2 cells.",
    nullptr,
  };
  static const char *const depth_first[] = {
    "Popped 3 cells along one branch, from (0, 2) to (0, 4).",
    nullptr,
  };

  assert_stops ("S.. ... ..G", GW_ALGORITHM_BFS, GW_STEP_SIZE_LAYER, 2, breadth_first);
  assert_stops ("G.S..", GW_ALGORITHM_DFS, GW_STEP_SIZE_LAYER, 1, depth_first);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/step-size/all-sizes-reach-the-same-states",
                   test_all_sizes_reach_the_same_states);
  g_test_add_func ("/step-size/lines", test_lines);
  g_test_add_func ("/step-size/neighbors", test_neighbors);
  g_test_add_func ("/step-size/layers", test_layers);
  return g_test_run ();
}
