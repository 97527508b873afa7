#include "formats/common/gw-grid-builder.h"

#include "base/gw-locale.h"

#include <glib/gi18n.h>

GwGridBuilder
gw_grid_builder_make (const GwReadOptions *options)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.finds_components = options->finds_components;
  return (GwGridBuilder){
    .options = options,
    .starts = g_array_new (FALSE, FALSE, sizeof (GwCell)),
    .goals = g_array_new (FALSE, FALSE, sizeof (GwCell)),
    .config = config,
    .coordinates = options->coordinates,
    .summary = g_string_new (nullptr),
  };
}

void
gw_grid_builder_clear (GwGridBuilder *self)
{
  g_clear_pointer (&self->grid, gw_grid_unref);
  g_clear_pointer (&self->lesson, gw_lesson_unref);
  g_array_unref (self->starts);
  g_array_unref (self->goals);
  g_string_free (self->summary, TRUE);
}

GwProblem *
gw_grid_builder_make_problem (const GwGridBuilder *self)
{
  return gw_problem_new_from_template (&(GwProblem){
    .grid = self->grid,
    .starts = (const void *) self->starts->data,
    .n_starts = self->starts->len,
    .goals = (const void *) self->goals->data,
    .n_goals = self->goals->len,
    .config = self->config,
  });
}

void
gw_grid_builder_append_summary (GwGridBuilder *self, const char *format, ...)
{
  va_list arguments;

  if (self->summary->len > 0)
    g_string_append (self->summary, C_ ("between clauses", "; "));
  va_start (arguments, format);
  g_string_append_vprintf (self->summary, format, arguments);
  va_end (arguments);
}

bool
gw_grid_builder_append_error_hint (const GwGridBuilder *self, GError **error, const char *format,
                                   ...)
{
  g_autofree char *hint = nullptr;
  GString *message;
  va_list arguments;

  if (error == nullptr || !self->options->append_option_hints)
    return false;

  va_start (arguments, format);
  hint = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  message = g_string_new ((*error)->message);
  gw_append_sentence (message, hint);
  g_free ((*error)->message);
  (*error)->message = g_string_free (message, FALSE);
  return false;
}

static bool
is_empty (const char *const *symbols)
{
  return symbols == nullptr || *symbols == nullptr;
}

bool
gw_grid_builder_check_no_endpoint_symbols (const GwGridBuilder *self, GError **error)
{
  return (is_empty (self->options->start_symbols) && is_empty (self->options->goal_symbols)) ||
         gw_set_error (error, GW_ERROR_INVALID,
                       _ ("--start-symbol and --goal-symbol do not apply to this format. Use "
                          "--start and --goal."));
}

bool
gw_grid_builder_check_no_symbols (const GwGridBuilder *self, GError **error)
{
  if (is_empty (self->options->walls) && is_empty (self->options->floors))
    return gw_grid_builder_check_no_endpoint_symbols (self, error);
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("--wall and --floor do not apply to an image or a micromouse maze."));
}

bool
gw_set_grid_too_large_error (GError **error)
{
  return gw_set_error (error, GW_ERROR_LIMIT,
                       _ ("The grid is larger than the limit of %d × %d cells."), GW_GRID_MAX_SIDE,
                       GW_GRID_MAX_SIDE);
}
