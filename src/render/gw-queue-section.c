#include "render/gw-queue-section.h"

#include "describe/gw-search-strings.h"

uint32_t
gw_count_queue_sections (const GwProblem *problem)
{
  return gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING ? 2 : 1;
}

static void
add_pinned_rows (GwQueueSection *self, GwFrontierKind kind)
{
  uint32_t new_indices[GW_MAX_MOVE_COUNT];
  const uint32_t new_count =
    gw_step_state_find_new_frontier_indices (self->step_state, new_indices);

  for (uint32_t i = 0; i < new_count; i++) {
    if (gw_queue_section_contains (self, new_indices[i]))
      self->pinned_rows[self->pinned_count++] = new_indices[i] - self->first_index;
  }
  if (kind == GW_FRONTIER_QUEUE && self->row_count > 0)
    self->pinned_rows[self->pinned_count++] = self->row_count - 1;
}

GwQueueSection
gw_queue_section_create (const GwProblem *problem, GwStepState *step_state, uint32_t section_index)
{
  const GwFrontierKind kind = gw_problem_get_traits (problem).frontier;
  const bool is_bidirectional = gw_count_queue_sections (problem) > 1;
  GwQueueSection self = { step_state, gw_frontier_get_title (kind),
                          .is_from_goal = section_index > 0 };

  if (is_bidirectional)
    self.title = gw_side_get_title (self.is_from_goal);
  if (step_state == nullptr)
    return self;

  const GwFrontierSplit split = gw_step_state_get_frontier_split (step_state);

  self.first_index = self.is_from_goal ? split.start_side_size : 0;
  self.row_count = self.is_from_goal
                     ? gw_step_state_get_frontier_size (step_state) - split.start_side_size
                     : split.start_side_size;
  self.has_turn = is_bidirectional && gw_step_state_get_status (step_state) == GW_STATUS_RUNNING &&
                  gw_queue_section_contains (&self, split.next_index);
  add_pinned_rows (&self, kind);
  return self;
}

bool
gw_queue_section_contains (const GwQueueSection *self, uint32_t frontier_index)
{
  return frontier_index >= self->first_index &&
         frontier_index - self->first_index < self->row_count;
}

GwFrontierEntry
gw_queue_section_get_entry (gpointer section, uint32_t row)
{
  const GwQueueSection *self = section;

  return gw_step_state_get_frontier_entry (self->step_state, self->first_index + row);
}
