#include "ui/search/gw-step-details.h"

#include "describe/gw-code-variables.h"
#include "describe/gw-pseudocode.h"
#include "describe/gw-search-strings.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>
#include <string.h>

/* Adds or removes children until @card has @n_rows. Returns the first. */
static GtkWidget *
set_row_count (GtkWidget *card, uint32_t n_rows, void (*append_row) (GtkWidget *card))
{
  uint32_t n_children = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (card); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    n_children++;
  for (; n_children > n_rows; n_children--)
    gtk_widget_unparent (gtk_widget_get_last_child (card));
  for (; n_children < n_rows; n_children++)
    append_row (card);
  return gtk_widget_get_first_child (card);
}

static void
append_outcome_row (GtkWidget *card)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gw_append_label (row, "direction");
  gw_append_label (row, "cell");
  g_object_set (gw_append_label (row, "detail"), "xalign", 1.0, "hexpand", TRUE, "ellipsize",
                PANGO_ELLIPSIZE_END, nullptr);
  gtk_box_append (GTK_BOX (card), row);
}

static void
set_outcome_row (GtkWidget *row, const char *arrow, const char *cell, const char *detail,
                 bool is_enqueued)
{
  GtkWidget *arrow_label = gtk_widget_get_first_child (row);

  gtk_label_set_label (GTK_LABEL (arrow_label), arrow);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (arrow_label)), cell);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (row)), detail);
  gw_style_set_class (row, "new", is_enqueued);
}

static void
show_outcome (GtkWidget *row, GwSearchViewModel *view_model, const GwNeighborVisit *neighbor)
{
  const GwSmallString cell =
    gw_format_cell (neighbor->cell, gw_search_view_model_get_coordinates (view_model));
  g_autofree char *detail =
    gw_describe_move_outcome (gw_search_view_model_get_problem (view_model), neighbor);

  set_outcome_row (row, gw_direction_get_arrow (neighbor->direction), cell.text, detail,
                   gw_move_outcome_enqueues (neighbor->outcome));
}

void
gw_show_move_outcomes (GtkWidget *card, GwSearchViewModel *view_model, uint32_t card_index,
                       uint32_t n_cards)
{
  const GwSearchConfig *config = &gw_search_view_model_get_problem (view_model)->config;
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);
  const GwNeighborVisits neighbors = step_state != nullptr
                                       ? gw_step_state_get_neighbors (step_state)
                                       : (GwNeighborVisits){ .length = 0 };
  const uint32_t n_rows = gw_search_config_count_neighbors (config) / n_cards;
  GtkWidget *row = set_row_count (card, n_rows, append_outcome_row);

  /* An unexamined neighbor's row is blank, and keeps its height. */
  for (uint32_t i = card_index * n_rows; row != nullptr;
       i++, row = gtk_widget_get_next_sibling (row)) {
    if (i < neighbors.length && neighbors.items[i].outcome != GW_MOVE_PENDING)
      show_outcome (row, view_model, &neighbors.items[i]);
    else
      set_outcome_row (row, "", "", i == 0 && neighbors.length == 0 ? _ ("none examined") : "",
                       false);
  }
}

void
gw_show_move_outcomes_title (GtkLabel *title, GwSearchViewModel *view_model)
{
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);
  g_autofree char *text = nullptr;

  if (step_state != nullptr && gw_step_state_get_step (step_state) > 0)
    text = g_strdup_printf (_ ("Neighbours of %s"),
                            gw_format_cell (gw_step_state_get_current (step_state).cell,
                                            gw_search_view_model_get_coordinates (view_model))
                              .text);
  gtk_label_set_label (title, text != nullptr ? text : _ ("Neighbours"));
}

static void
append_code_row (GtkWidget *card)
{
  gw_append_label (card, nullptr);
}

/* Returns the state of line @index of @listing. In a whole step, an untagged line has run if the
 * tagged lines on both sides of it have, so that the highlight is contiguous. */
static GwCodeLineState
get_line_state (GwSearchViewModel *view_model, const GwListing *listing, uint32_t index)
{
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);
  const GwCodePosition position = gw_search_view_model_get_position (view_model);
  const GwListingLine *lines = listing->lines;

  if (lines[index].tag != GW_CODE_NONE || index == 0 || index + 1 == listing->length)
    return gw_code_tag_get_line_state (lines[index].tag, step_state, position);
  return gw_code_tag_get_line_state (lines[index - 1].tag, step_state, position) !=
               GW_LINE_NOT_RUN &&
             gw_code_tag_get_line_state (lines[index + 1].tag, step_state, position) !=
               GW_LINE_NOT_RUN
           ? GW_LINE_RUN
           : GW_LINE_NOT_RUN;
}

void
gw_show_listing (GtkWidget *card, GwSearchViewModel *view_model, const GwListing *listing)
{
  const GwCodeTag current_tag = gw_search_view_model_get_position (view_model).tag;
  GtkWidget *row = set_row_count (card, listing->length, append_code_row);
  const char *current_line = "";

  for (uint32_t i = 0; row != nullptr; i++, row = gtk_widget_get_next_sibling (row)) {
    const GwListingLine *line = &listing->lines[i];
    const GwCodeLineState state = get_line_state (view_model, listing, i);
    const bool is_current = current_tag != GW_CODE_NONE && line->tag == current_tag;

    gtk_label_set_label (GTK_LABEL (row), line->text);
    gw_style_set_class (row, "run", state != GW_LINE_NOT_RUN);
    gw_style_set_class (row, "highlighted", state == GW_LINE_CHANGED_STATE);
    gw_style_set_class (row, "mistake", line->is_mistake);
    gw_style_set_class (row, "current", is_current);
    if (is_current)
      current_line = line->text + strspn (line->text, " ");
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  current_line, -1);
}

/* Returns the name and value labels' box for variable @index in @card, creating it if needed. */
static GtkWidget *
ensure_variable_box (GtkWidget *card, int index)
{
  constexpr int COLUMN_COUNT = 2;
  const int column = index % COLUMN_COUNT;
  const int row = index / COLUMN_COUNT;
  GtkWidget *box = gtk_grid_get_child_at (GTK_GRID (card), column, row);

  if (box == nullptr) {
    box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
    gw_append_label (box, "name");
    g_object_set (gw_append_label (box, "value"), "xalign", 1.0, "hexpand", TRUE, "ellipsize",
                  PANGO_ELLIPSIZE_END, nullptr);
    gtk_grid_attach (GTK_GRID (card), box, column, row, 1, 1);
  }
  return box;
}

void
gw_show_code_variables (GtkWidget *card, GwSearchViewModel *view_model)
{
  const GwCodePosition position = gw_search_view_model_get_position (view_model);

  gtk_widget_set_visible (card, position.tag != GW_CODE_NONE);
  if (!gtk_widget_get_visible (card))
    return;

  const GwCodeVariables variables =
    gw_list_code_variables (gw_search_view_model_get_step_state (view_model), position,
                            gw_search_view_model_get_coordinates (view_model));

  gw_style_set_class (card, "detail", variables.length == 0);
  for (int i = 0; i < GW_MAX_CODE_VARIABLES; i++) {
    GtkWidget *box = ensure_variable_box (card, i);
    const GwCodeVariable variable =
      (uint32_t) i < variables.length
        ? variables.items[i]
        : (GwCodeVariable){ .name = i == 0 ? _ ("no variables") : "" };

    gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), variable.name);
    gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), variable.value.text);
  }
}
