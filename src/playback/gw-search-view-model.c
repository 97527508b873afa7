#include "playback/gw-search-view-model.h"

#include "describe/gw-search-strings.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

constexpr int MAX_DESCRIBED_CELLS = 400;

/* A longer path, or a deeper stack, cannot be traversed within one frame. */
constexpr int MAX_TRACED_LENGTH = 200000;

/* A larger frontier cannot be sorted within one frame. */
constexpr uint32_t MAX_SYNCHRONOUS_FRONTIER_SIZE = 20000;

struct _GwSearchViewModel {
  GObject parent_instance;

  GwProblem *problem;
  GwStepState *step_state;
  GwCodePosition position;
  GwCoordinateSystem coordinates;
  GwHighlight *hovered; /* Reference-counted, and may alias @selected. */
  GwHighlight *selected;

  GwSearchTrace *requested_trace; /* nullptr unless @requested_position is still to be shown. */
  GwCodePosition requested_position;
  bool is_listing; /* A worker is listing the frontier at @listing_position. */
  GwCodePosition listing_position;
};

G_DEFINE_FINAL_TYPE (GwSearchViewModel, gw_search_view_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint highlight_changed_signal;
static guint run_requested_signal;
static guint request_finished_signal;

static void
clear_highlight (gpointer data)
{
  const GwHighlight *highlight = data;

  g_free (highlight->path);
}

static void
unref_highlight (GwHighlight *highlight)
{
  g_rc_box_release_full (highlight, clear_highlight);
}

static void
clear_state (GwSearchViewModel *self)
{
  g_clear_pointer (&self->hovered, unref_highlight);
  g_clear_pointer (&self->selected, unref_highlight);
  g_clear_pointer (&self->step_state, gw_step_state_unref);
  g_clear_pointer (&self->problem, gw_problem_unref);
}

static bool
shows_trace (const GwSearchViewModel *self, const GwSearchTrace *trace)
{
  return self->step_state != nullptr && gw_step_state_get_trace (self->step_state) == trace;
}

/* Takes ownership of the nullable @step_state, which is the state at @position. */
static void
replace_state (GwSearchViewModel *self, GwProblem *problem, GwStepState *step_state,
               GwCodePosition position, GwCoordinateSystem coordinates)
{
  const bool is_next_step =
    step_state != nullptr && shows_trace (self, gw_step_state_get_trace (step_state)) &&
    position.tag == GW_CODE_NONE && position.step == self->position.step + 1;

  gw_problem_ref (problem);
  clear_state (self);
  self->problem = problem;
  self->step_state = step_state;
  self->position = position;
  self->coordinates = coordinates;
  g_signal_emit (self, changed_signal, 0, is_next_step);
}

static bool
is_slow_to_list (const GwStepState *step_state)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);

  /* A stack is listed only as deep as it is read, but its starts are listed together. */
  return (gw_search_config_uses_stack (&problem->config)
            ? problem->n_starts
            : gw_step_state_get_frontier_size (step_state)) > MAX_SYNCHRONOUS_FRONTIER_SIZE;
}

/* Reading an entry lists the frontier up to it, and @step_state keeps the list. */
static void
list_frontier_in_thread (GTask *task, gpointer source, gpointer step_state,
                         GCancellable *cancellable)
{
  const uint32_t size = gw_step_state_get_frontier_size (step_state);

  if (size > 0)
    gw_step_state_get_frontier_entry (step_state, MIN (size - 1, MAX_SYNCHRONOUS_FRONTIER_SIZE));
  g_task_return_boolean (task, TRUE);
}

static void start_listing (GwSearchViewModel *self);

/* An outdated position of the requested trace is shown too, so that playback visibly advances. */
static void
on_frontier_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwSearchViewModel) self = data;
  g_autoptr (GwStepState) step_state = g_task_get_task_data (G_TASK (result));
  const GwCodePosition position = self->listing_position;

  self->is_listing = false;
  if (gw_step_state_get_trace (step_state) == self->requested_trace) {
    if (gw_code_position_equal (position, self->requested_position))
      g_clear_pointer (&self->requested_trace, gw_search_trace_unref);
    replace_state (self, self->problem, g_steal_pointer (&step_state), position, self->coordinates);
    g_signal_emit (self, request_finished_signal, 0);
  }
  start_listing (self);
}

static void
start_listing (GwSearchViewModel *self)
{
  if (self->is_listing || self->requested_trace == nullptr)
    return;

  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, on_frontier_listed, g_object_ref (self));

  self->is_listing = true;
  self->listing_position = self->requested_position;
  g_task_set_task_data (
    task, gw_code_position_create_state (self->requested_position, self->requested_trace), nullptr);
  g_task_run_in_thread (task, list_frontier_in_thread);
}

static void
change_position (GwSearchViewModel *self, GwProblem *problem, GwSearchTrace *trace,
                 GwCodePosition position, GwCoordinateSystem coordinates, bool may_defer)
{
  g_clear_pointer (&self->requested_trace, gw_search_trace_unref);
  if (trace == nullptr) {
    replace_state (self, problem, nullptr, (GwCodePosition){}, coordinates);
    return;
  }

  const bool is_same_scene = shows_trace (self, trace) && coordinates == self->coordinates;

  position.step = MIN (position.step, gw_search_trace_get_step_count (trace));
  if (is_same_scene && gw_code_position_equal (position, self->position))
    return;

  g_autoptr (GwStepState) step_state = gw_code_position_create_state (position, trace);

  if (!may_defer || !is_slow_to_list (step_state)) {
    replace_state (self, problem, g_steal_pointer (&step_state), position, coordinates);
    return;
  }
  self->requested_trace = gw_search_trace_ref (trace);
  self->requested_position = position;
  if (!is_same_scene)
    replace_state (self, problem, nullptr, (GwCodePosition){}, coordinates);
  start_listing (self);
}

void
gw_search_view_model_set_state (GwSearchViewModel *self, GwProblem *problem, GwSearchTrace *trace,
                                uint32_t step, GwCoordinateSystem coordinates)
{
  change_position (self, problem, trace, (GwCodePosition){ .step = step }, coordinates, false);
}

void
gw_search_view_model_request_position (GwSearchViewModel *self, GwProblem *problem,
                                       GwSearchTrace *trace, GwCodePosition position,
                                       GwCoordinateSystem coordinates)
{
  change_position (self, problem, trace, position, coordinates, true);
}

GwCodePosition
gw_search_view_model_get_position (GwSearchViewModel *self)
{
  return self->position;
}

GwProblem *
gw_search_view_model_get_problem (GwSearchViewModel *self)
{
  return self->problem;
}

GwCoordinateSystem
gw_search_view_model_get_coordinates (GwSearchViewModel *self)
{
  return self->coordinates;
}

GwStepState *
gw_search_view_model_get_step_state (GwSearchViewModel *self)
{
  return self->step_state;
}

/* The step and the distance of @entry are both upper bounds on its path's move count. */
static bool
is_path_too_long (GwFrontierEntry entry)
{
  return MIN (entry.step, entry.distance / GW_COST_ONE) > MAX_TRACED_LENGTH;
}

/* Returns the new path to @entry, or nullptr if it is too long. */
static GwPath *
trace_path (const GwSearchViewModel *self, GwFrontierEntry entry)
{
  return is_path_too_long (entry) ? nullptr : gw_step_state_trace_path (self->step_state, entry);
}

/* Copies the nullable @highlight and takes ownership of its path. */
static void
set_hover (GwSearchViewModel *self, const GwHighlight *highlight)
{
  if (highlight == nullptr && self->hovered == nullptr)
    return;
  g_clear_pointer (&self->hovered, unref_highlight);
  self->hovered =
    highlight != nullptr ? g_rc_box_dup (sizeof *highlight, (GwHighlight *) highlight) : nullptr;
  g_signal_emit (self, highlight_changed_signal, 0);
}

void
gw_search_view_model_set_hover_cell (GwSearchViewModel *self, const GwCell *cell)
{
  GwHighlight highlight = { .frontier_index = -1 };
  GwCellIndex index;
  uint32_t frontier_index;

  if (cell == nullptr || !gw_grid_contains (self->problem->grid, *cell)) {
    set_hover (self, nullptr);
    return;
  }
  if (self->hovered != nullptr && gw_cell_equal (self->hovered->cell, *cell))
    return;

  highlight.cell = *cell;
  index = gw_grid_cell_to_index (self->problem->grid, *cell);
  if (self->step_state != nullptr &&
      gw_step_state_get_cell_state (self->step_state, index) != GW_CELL_UNREACHED) {
    highlight.path = trace_path (self, gw_step_state_get_entry (self->step_state, index));
    if (gw_step_state_get_frontier_size (self->step_state) <= MAX_TRACED_LENGTH &&
        gw_step_state_find_frontier_index (self->step_state, index, &frontier_index))
      highlight.frontier_index = (int) frontier_index;
  }
  set_hover (self, &highlight);
}

void
gw_search_view_model_set_hover_row (GwSearchViewModel *self, int frontier_index)
{
  if (frontier_index < 0 || self->step_state == nullptr ||
      (uint32_t) frontier_index >= gw_step_state_get_frontier_size (self->step_state)) {
    set_hover (self, nullptr);
  } else if (self->hovered == nullptr || self->hovered->frontier_index != frontier_index) {
    const GwFrontierEntry entry =
      gw_step_state_get_frontier_entry (self->step_state, (uint32_t) frontier_index);

    set_hover (self, &(GwHighlight){ entry.cell, trace_path (self, entry), frontier_index });
  }
}

void
gw_search_view_model_select_hovered (GwSearchViewModel *self)
{
  const bool should_select =
    self->hovered != nullptr &&
    (self->selected == nullptr || self->selected->frontier_index != self->hovered->frontier_index ||
     !gw_cell_equal (self->selected->cell, self->hovered->cell));

  g_clear_pointer (&self->selected, unref_highlight);
  self->selected = should_select ? g_rc_box_acquire (self->hovered) : nullptr;
  g_signal_emit (self, highlight_changed_signal, 0);
}

const GwHighlight *
gw_search_view_model_get_highlight (GwSearchViewModel *self)
{
  return self->hovered != nullptr ? self->hovered : self->selected;
}

const GwHighlight *
gw_search_view_model_get_selection (GwSearchViewModel *self)
{
  return self->selected;
}

void
gw_search_view_model_request_run (GwSearchViewModel *self, GwCell cell)
{
  if (gw_grid_contains (self->problem->grid, cell))
    g_signal_emit (self, run_requested_signal, 0, &cell);
}

char *
gw_search_view_model_describe_selection (GwSearchViewModel *self)
{
  g_autofree char *path = nullptr;

  if (self->selected == nullptr || self->selected->path == nullptr)
    return nullptr;
  path = gw_describe_path (self->problem->grid, self->selected->path, self->coordinates,
                           MAX_DESCRIBED_CELLS);
  return g_strdup_printf (_ ("Path so far: %s"), path);
}

static void
finalize (GObject *object)
{
  clear_state (GW_SEARCH_VIEW_MODEL (object));
  G_OBJECT_CLASS (gw_search_view_model_parent_class)->finalize (object);
}

static void
gw_search_view_model_class_init (GwSearchViewModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  highlight_changed_signal =
    g_signal_new ("highlight-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);
  request_finished_signal =
    g_signal_new ("request-finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);
  run_requested_signal =
    g_signal_new ("run-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_search_view_model_init (GwSearchViewModel *self)
{
}
