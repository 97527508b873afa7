#include "document/gw-import-task.h"

#include "io/gw-task.h"

void
gw_import_task_free (GwImportTask *self)
{
  g_bytes_unref (self->bytes);
  g_free (self->name);
  for (size_t i = 0; i < G_N_ELEMENTS (self->symbols); i++)
    g_strfreev (self->symbols[i]);
  g_free (self->start);
  g_free (self->goal);
  gw_load_result_clear (&self->result);
  gw_import_report_clear (&self->report);
  g_clear_error (&self->error);
  g_free (self);
}

/* Replaces the problem of @data with one whose move set is @moves. */
static void
set_moves (GwGridData *data, GwMoveSetKind moves)
{
  g_autoptr (GwProblem) original = data->problem;
  GwProblem template = *original;

  template.config.moves = moves;
  data->problem = gw_problem_new_from_template (&template);
}

static void
parse_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwImportTask *self = data;
  const char *const starts[] = { self->start, nullptr };
  const char *const goals[] = { self->kind == GW_IMPORT_FLOOD ? "none" : self->goal, nullptr };
  const bool finds_components = self->kind == GW_IMPORT_COMPONENTS;
  const GwReadOptions options = {
    .finds_components = finds_components,
    .detects_exercise = self->detects_exercise,
    .starts = !finds_components && *self->start != '\0' ? starts : nullptr,
    .goals = !finds_components && *goals[0] != '\0' ? goals : nullptr,
    .walls = (const char *const *) self->symbols[GW_ROLE_WALL],
    .floors = (const char *const *) self->symbols[GW_ROLE_FLOOR],
    .cost_symbols = (const char *const *) self->symbols[GW_ROLE_COST],
    .start_symbols = (const char *const *) self->symbols[GW_ROLE_START],
    .goal_symbols = (const char *const *) self->symbols[GW_ROLE_GOAL],
    .headers = self->headers,
    .margins = self->margins,
    .has_coordinates = true,
    .coordinates = self->coordinates,
    .fills_missing_endpoints = true,
    .report = &self->report,
  };
  const bool succeeded =
    gw_grid_file_parse (self->bytes, self->name, &options, &self->result, &self->error);

  if (succeeded)
    set_moves (&self->result.data, self->moves);
  g_task_return_boolean (task, succeeded);
}

void
gw_import_task_start (GwImportTask *self, gpointer source, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = gw_task_new (source, nullptr, callback, self);

  g_task_set_task_data (task, self, nullptr);
  g_task_run_in_thread (task, parse_in_thread);
}
