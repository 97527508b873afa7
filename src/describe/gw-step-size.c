#include "describe/gw-step-size.h"

#include "search/gw-search-layers.h"

bool
gw_step_size_parse (const char *name, GwStepSize *size)
{
  static const char *const names[GW_N_STEP_SIZES] = { "line", "neighbour", "dequeue", "layer" };
  const int index = g_ascii_strcasecmp (name, "neighbor") == 0
                      ? GW_STEP_SIZE_NEIGHBOR
                      : gw_find_name (name, names, GW_N_STEP_SIZES);

  if (index >= 0)
    *size = (GwStepSize) index;
  return index >= 0;
}

/* Returns a number that increases in execution order, and is comparable between searches. */
static uint64_t
get_sort_key (GwCodePosition position)
{
  constexpr uint32_t AFTER_MOVES = GW_MAX_MOVE_COUNT * GW_N_CODE_TAGS;
  uint32_t offset = position.move_index * GW_N_CODE_TAGS + position.tag;

  if (position.tag == GW_CODE_NONE)
    offset = position.step == 0 ? GW_CODE_INIT : UINT32_MAX;
  else if (position.tag == GW_CODE_LOOP_TEST || position.tag == GW_CODE_RETURN_PATH ||
           position.tag == GW_CODE_RETURN_NO_PATH ||
           (position.tag == GW_CODE_INIT && position.step > 0))
    offset += AFTER_MOVES;
  return (uint64_t) position.step << 32 | offset;
}

static bool
is_before (GwCodePosition a, GwCodePosition b)
{
  return get_sort_key (a) < get_sort_key (b);
}

/* Returns the lines of @step at which @size stops. There are none after the last step. */
static GwStepLines
list_stops (GwStepSize size, GwSearchTrace *trace, uint32_t step)
{
  const uint32_t step_count = gw_search_trace_get_step_count (trace);
  GwStepLines stops = {};

  if (step > step_count)
    return stops;

  const GwStepLines lines = gw_list_step_lines (trace, step);

  for (uint32_t i = 0; i < lines.length; i++) {
    const GwCodeTag tag = lines.items[i].tag;
    const GwCodeTag next_tag = i + 1 < lines.length ? lines.items[i + 1].tag : GW_CODE_NONE;
    const bool ends_move = gw_code_tag_is_in_neighbor_loop (tag) && tag <= GW_CODE_ENQUEUE &&
                           (next_tag <= GW_CODE_NEXT_NEIGHBOR || next_tag > GW_CODE_ENQUEUE);
    const bool ends_search = step == step_count && next_tag == GW_CODE_NONE;

    if (size == GW_STEP_SIZE_LINE || tag == GW_CODE_INIT || tag == GW_CODE_DEQUEUE || ends_move ||
        ends_search)
      stops.items[stops.length++] = lines.items[i];
  }
  return stops;
}

GwCodePosition
gw_step_size_align_position (GwStepSize size, GwSearchTrace *trace, GwCodePosition position)
{
  const uint32_t step = MIN (position.step, gw_search_trace_get_step_count (trace));

  if (!gw_step_size_splits_steps (size))
    return (GwCodePosition){ .step = step };

  const GwStepLines stops = list_stops (size, trace, step);
  uint32_t index = 0;

  while (index + 1 < stops.length && !is_before (position, stops.items[index + 1]))
    index++;
  return stops.items[index];
}

uint32_t
gw_find_dequeue_step (const GwSearchTrace *trace, GwCell cell, uint32_t step)
{
  const uint32_t step_count = gw_search_trace_get_step_count (trace);
  const uint32_t current_step = MIN (step, step_count);

  for (uint32_t i = 0; i < step_count; i++) {
    const uint32_t candidate = (current_step + i) % step_count + 1;

    if (gw_cell_equal (gw_search_trace_get_dequeued (trace, candidate), cell))
      return candidate;
  }
  return 0;
}

/* Returns the last of the positions that the searches of @self display for @position. */
static GwCodePosition
align_position (GwStepper self, GwCodePosition position)
{
  GwCodePosition last = gw_step_size_align_position (self.size, self.traces[0], position);

  for (uint32_t i = 1; i < self.trace_count; i++) {
    const GwCodePosition aligned =
      gw_step_size_align_position (self.size, self.traces[i], position);

    if (is_before (last, aligned))
      last = aligned;
  }
  return last;
}

/* Returns the first search of @self that has @step, or nullptr. */
static GwSearchTrace *
find_trace_with_step (GwStepper self, uint32_t step)
{
  for (uint32_t i = 0; i < self.trace_count; i++) {
    if (step <= gw_search_trace_get_step_count (self.traces[i]))
      return self.traces[i];
  }
  return nullptr;
}

/* Returns the last step at or before @step that ends a layer. @trace is the first search of @self
 * that has @step. */
static uint32_t
find_previous_layer_end (GwStepper self, const GwSearchTrace *trace, uint32_t step)
{
  uint32_t end = gw_is_layer_end (trace, step) ? step : gw_find_layer_start (trace, step) - 1;

  for (uint32_t i = 0; self.traces[i] != trace; i++)
    end = MAX (end, gw_search_trace_get_step_count (self.traces[i]));
  return end;
}

/* Moves @position by whole steps in @direction, which is 1 or -1, to the next stop. */
static bool
move_by_steps (GwStepper self, GwCodePosition *position, int direction)
{
  /* No search has the step that precedes step 0, because it wraps around to UINT32_MAX. */
  uint32_t step = align_position (self, *position).step + (uint32_t) direction;
  const GwSearchTrace *trace = find_trace_with_step (self, step);

  if (trace == nullptr)
    return false;
  if (self.size == GW_STEP_SIZE_LAYER)
    step =
      direction > 0 ? gw_find_layer_end (trace, step) : find_previous_layer_end (self, trace, step);
  *position = (GwCodePosition){ .step = step };
  return true;
}

/* Moves @position to the nearest line in @direction, which is 1 or -1, at which any search stops.
 * That line is in the current step or the adjacent one. */
static bool
move_by_lines (GwStepper self, GwCodePosition *position, int direction)
{
  const GwCodePosition current = align_position (self, *position);
  const uint32_t steps[] = { current.step, current.step + (uint32_t) direction };
  int64_t min_distance = INT64_MAX;

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    for (uint32_t trace_index = 0; trace_index < self.trace_count; trace_index++) {
      const GwStepLines stops = list_stops (self.size, self.traces[trace_index], steps[i]);

      for (uint32_t j = 0; j < stops.length; j++) {
        const int64_t distance =
          direction * (int64_t) (get_sort_key (stops.items[j]) - get_sort_key (current));

        if (distance > 0 && distance < min_distance) {
          min_distance = distance;
          *position = stops.items[j];
        }
      }
    }
  }
  return min_distance != INT64_MAX;
}

static bool
move_position (GwStepper self, GwCodePosition *position, int direction)
{
  return gw_step_size_splits_steps (self.size) ? move_by_lines (self, position, direction)
                                               : move_by_steps (self, position, direction);
}

bool
gw_stepper_move_forward (GwStepper self, GwCodePosition *position)
{
  return move_position (self, position, 1);
}

bool
gw_stepper_move_back (GwStepper self, GwCodePosition *position)
{
  return move_position (self, position, -1);
}
