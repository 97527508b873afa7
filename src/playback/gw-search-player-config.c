/* The search configuration of each pane of a GwSearchPlayer. */

#include "grid/gw-problem-edit.h"
#include "playback/gw-comparison-config.h"
#include "playback/gw-search-player-private.h"

/* Returns a new reference to the second pane's problem, reusing the current one if it is
 * equal. */
static GwProblem *
get_or_create_second_problem (GwSearchPlayer *self)
{
  GwProblem *first = gw_document_get_problem (self->document);
  GwProblem *second = gw_search_runner_get_problem (self->runner, 1);
  GwProblem template = *first;

  template.config = gw_adapt_comparison_config (self->second_config, first);
  return second != nullptr && gw_problem_equal (second, &template)
           ? gw_problem_ref (second)
           : gw_problem_new_from_template (&template);
}

void
gw_search_player_request_searches (GwSearchPlayer *self)
{
  g_autoptr (GwProblem) second = self->is_comparing ? get_or_create_second_problem (self) : nullptr;
  GwProblem *const problems[GW_MAX_PANES] = { gw_document_get_problem (self->document), second };

  gw_search_runner_request (self->runner, problems);
}

void
gw_search_player_set_comparing (GwSearchPlayer *self, bool is_comparing)
{
  if (is_comparing == self->is_comparing)
    return;
  self->is_comparing = is_comparing;
  self->second_config = gw_choose_comparison_config (gw_document_get_problem (self->document));
  gw_search_player_request_searches (self);
}

bool
gw_search_player_is_comparing (GwSearchPlayer *self)
{
  return self->is_comparing;
}

void
gw_search_player_preview_config (GwSearchPlayer *self, uint32_t pane_index, GwSearchConfig config)
{
  GwProblem *first = gw_document_get_problem (self->document);
  GwSearchConfig first_config = config;

  if (pane_index > 0) {
    self->second_config = gw_search_config_normalize (config);
    first_config = first->config;
    first_config.moves = self->second_config.moves;
    first_config.finds_components &= self->second_config.finds_components;
  }
  if (gw_search_config_equal (&first_config, &first->config))
    gw_search_player_request_searches (self);
  else
    gw_document_preview (self->document, gw_edit_set_config (first, first_config));
}

void
gw_search_player_set_config (GwSearchPlayer *self, uint32_t pane_index, GwSearchConfig config)
{
  gw_document_commit (self->document);
  gw_search_player_preview_config (self, pane_index, config);
  gw_document_commit (self->document);
}

bool
gw_search_player_uses_costs (GwSearchPlayer *self)
{
  const GwSearchConfig *config = &gw_document_get_problem (self->document)->config;

  return gw_search_config_uses_costs (config) ||
         (self->is_comparing && !config->finds_components &&
          gw_search_config_uses_costs (&self->second_config));
}
