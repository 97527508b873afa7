/* Log records from which run.py counts how often each feature is reached. */

#include "app/gw-window-private.h"
#include "grading/gw-result-review.h"
#include "gw-monkey.h"

static void
log_feature (const char *name, const char *value)
{
  g_print ("feature\t%s: %s\n", name, value);
}

static void
log_problem (const GwProblem *problem)
{
  log_feature ("algorithm", gw_algorithm_get_name (problem->config.algorithm));
  if (problem->config.finds_components)
    log_feature ("problem", "components");
  if (problem->n_starts > 1)
    log_feature ("problem", "several starts");
  if (problem->config.weight_tenths != GW_WEIGHT_ONE)
    log_feature ("problem", "weighted heuristic");
}

static void
log_popover (GtkWidget *popover)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (gtk_widget_get_parent (popover)));

  if (id != nullptr && !g_str_has_prefix (id, "___")) /* GtkBuilder's prefix for a generated ID. */
    log_feature ("popover", id);
}

void
gw_log_features (const GwUiSnapshot *snapshot)
{
  GtkDropDown *import_kinds = gw_find_import_kinds (GTK_WIDGET (snapshot->window));

  if (g_str_has_prefix (snapshot->screen->str, "search"))
    log_problem (gw_document_get_problem (GW_WINDOW (snapshot->window)->document));
  if (GTK_IS_POPOVER (snapshot->surface))
    log_popover (snapshot->surface);
  if (import_kinds != nullptr)
    log_feature ("import",
                 gtk_string_object_get_string (gtk_drop_down_get_selected_item (import_kinds)));
  if (gw_get_test_status (snapshot->window) != nullptr)
    log_feature ("test", gw_get_test_status (snapshot->window));
}

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names. */
/* NOLINTNEXTLINE(readability-redundant-parentheses): typeof requires them. */
typeof (gw_review_free) __real_gw_review_free, __wrap_gw_review_free;

/* Logs the mode of each review once. No widget exposes it. */
void
__wrap_gw_review_free (GwReview *review)
{
  static const char *const mode_names[] = {
    [GW_REVIEW_CORRECT] = "correct",     [GW_REVIEW_DEQUEUES] = "dequeues",
    [GW_REVIEW_PATH] = "path",           [GW_REVIEW_CELL_SET] = "cell set",
    [GW_REVIEW_DISTANCES] = "distances", [GW_REVIEW_OUTPUT] = "output",
  };

  g_print ("review\t%s\n", mode_names[gw_review_get_mode (review)]);
  __real_gw_review_free (review);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming) */
