#include "snake/ui/gw-snake-panel.h"

#include "base/gw-locale.h"
#include "grid/gw-coordinates.h"
#include "snake/render/gw-snake-strings.h"
#include "snake/ui/gw-pilot-failure-view.h"
#include "ui/common/gw-queue-list.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

typedef enum {
  STATISTIC_SCORE,
  STATISTIC_BEST_SCORE,
  STATISTIC_LENGTH,
  STATISTIC_MOVES,
  STATISTIC_MOVES_PER_FOOD,
  N_STATISTICS,
} GameStatistic;

typedef struct {
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *value;
} LabeledRow;

struct _GwSnakePanel {
  GtkBox parent_instance;

  GtkWidget *statistics_card;
  GwPilotFailureView *failure_view;
  GtkWidget *plan_section;
  GtkLabel *age;
  GtkWidget *searches_card;
  GtkLabel *guarantee;
  GtkLabel *legend;
  GtkWidget *body;
  GwQueueList *body_list;
  GtkLabel *body_change;
  LabeledRow statistics[N_STATISTICS];
  LabeledRow searches[GW_PLAN_MAX_SEARCHES];

  const GwGame *game;
};

G_DEFINE_FINAL_TYPE (GwSnakePanel, gw_snake_panel, GTK_TYPE_BOX)

static guint row_hovered_signal;

static GtkWidget *
append_box (GtkWidget *card, GtkOrientation orientation, GtkAccessibleRole role)
{
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", orientation, "accessible-role", role, nullptr);

  gtk_box_append (GTK_BOX (card), box);
  return box;
}

static LabeledRow
append_statistic (GtkWidget *card)
{
  LabeledRow labeled_row = { .box = append_box (card, GTK_ORIENTATION_HORIZONTAL,
                                                GTK_ACCESSIBLE_ROLE_LIST_ITEM) };

  labeled_row.name = gw_append_label (labeled_row.box, nullptr);
  labeled_row.value = gw_append_label (labeled_row.box, "detail");
  g_object_set (labeled_row.name, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, nullptr);
  return labeled_row;
}

/* The title spans the row, above the statistics and the button. */
static LabeledRow
append_search (GtkWidget *card, uint32_t search_index)
{
  LabeledRow labeled_row = { .box = append_box (card, GTK_ORIENTATION_VERTICAL,
                                                GTK_ACCESSIBLE_ROLE_LIST_ITEM) };
  GtkWidget *value_box;

  labeled_row.name = gw_append_label (labeled_row.box, nullptr);
  value_box = append_box (labeled_row.box, GTK_ORIENTATION_HORIZONTAL, GTK_ACCESSIBLE_ROLE_GROUP);
  labeled_row.value = gw_append_label (value_box, "detail");
  /* Text that changes at every move must not change the panel's width. */
  g_object_set (labeled_row.name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, nullptr);
  g_object_set (labeled_row.value, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                "hexpand", TRUE, nullptr);
  gtk_box_append (GTK_BOX (value_box),
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Step Through"), "tooltip-text",
                                _ ("Open this search in the Search tab"), "has-frame", FALSE,
                                "focus-on-click", FALSE, "action-target",
                                g_variant_new_uint32 (search_index), "action-name",
                                "win.step-through", nullptr));
  gtk_widget_add_css_class (labeled_row.box, "snake-search");
  return labeled_row;
}

/* Hides @labeled_row if @value is nullptr. */
static void
show_labeled_row (const LabeledRow *labeled_row, const char *name, const char *value)
{
  g_autofree char *accessible_text = nullptr;

  gtk_widget_set_visible (labeled_row->box, value != nullptr);
  if (value == nullptr)
    return;

  accessible_text = g_strdup_printf ("%s; %s", name, value);
  gtk_label_set_label (labeled_row->name, name);
  gtk_label_set_label (labeled_row->value, value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (labeled_row->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_text, -1);
}

static void
show_statistics (GwSnakePanel *self, GwSnakePlayer *player, bool is_brief)
{
  const GwGame *game = self->game;
  const bool has_pilot = gw_snake_player_get_session (player)->has_pilot;
  const uint32_t score = gw_game_get_score (game);
  const GwSmallString best_score = gw_format_count (gw_snake_player_get_best_score (player));
  /* Translators: the snake's length, and the number of cells on the board. */
  g_autofree char *length =
    g_strdup_printf (_ ("%s of %s"), gw_format_count (game->board.length).text,
                     gw_format_count (gw_board_count_cells (&game->board)).text);
  g_autofree char *moves_per_food =
    score > 0 ? g_strdup_printf ("%.1f", (double) game->move_count / score) : g_strdup ("–");

  show_labeled_row (&self->statistics[STATISTIC_SCORE], _ ("Score"), gw_format_count (score).text);
  show_labeled_row (&self->statistics[STATISTIC_BEST_SCORE], _ ("Best score"),
                    has_pilot || gw_board_has_walls (&game->board) ? nullptr : best_score.text);
  show_labeled_row (&self->statistics[STATISTIC_LENGTH], _ ("Length"), length);
  show_labeled_row (&self->statistics[STATISTIC_MOVES], _ ("Moves"),
                    gw_format_count (game->move_count).text);
  show_labeled_row (&self->statistics[STATISTIC_MOVES_PER_FOOD], _ ("Moves per food"),
                    has_pilot && !is_brief ? moves_per_food : nullptr);
}

static void
show_searches (GwSnakePanel *self, const GwPlan *plan)
{
  g_autofree char *age = gw_describe_plan_age (plan);

  gtk_label_set_label (self->age, age);
  gw_show_label (self->guarantee, plan->guarantee != GW_GUARANTEE_NONE
                                    ? gw_describe_win_guarantee (plan->guarantee)
                                    : nullptr);
  gw_style_set_class (GTK_WIDGET (self->guarantee), "warning",
                      plan->guarantee == GW_GUARANTEE_SUSPENDED);
  gtk_widget_set_visible (self->searches_card, plan->n_searches > 0);
  for (uint32_t i = 0; i < GW_PLAN_MAX_SEARCHES; i++) {
    g_autofree char *name = nullptr;
    g_autofree char *result = nullptr;

    if (i < plan->n_searches) {
      name =
        g_strdup_printf ("%u. %s", i + 1, gw_search_purpose_get_title (plan->searches[i].purpose));
      result = gw_describe_plan_search (&plan->searches[i]);
    }
    show_labeled_row (&self->searches[i], name, result);
  }
}

static void
fill_body_row (gpointer data, uint32_t row, GwQueueRow *widget)
{
  const GwGame *game = GW_SNAKE_PANEL (data)->game;
  const GwBoard *board = &game->board;
  const GwCell cell = gw_board_get_queued_cell (board, row);
  const GwSmallString title = gw_format_cell (cell, gw_get_window_coordinates (data));
  GwRowContent content = { .title = title.text };

  if (row == board->length - 1) {
    content.tag = _ ("head");
    content.is_new = game->move_count > 0 && game->result != GW_GAME_DIED;
    content.detail = content.is_new ? _ ("added") : nullptr;
  } else if (row == 0) {
    content.tag = _ ("tail");
    content.detail = game->ate ? _ ("kept") : _ ("dequeued next");
  }
  gw_queue_row_show (widget, &content);
}

static void
on_row_hovered (GwSnakePanel *self, int row)
{
  gw_queue_list_highlight_row (self->body_list, row);
  g_signal_emit (self, row_hovered_signal, 0, row);
}

void
gw_snake_panel_show (GwSnakePanel *self, GwSnakePlayer *player, bool with_body, bool with_queue)
{
  const GwSnakeSession *session = gw_snake_player_get_session (player);
  const GwRoute *failure = session->route_runner.failure;
  const uint32_t head_row = session->game.board.length - 1;

  self->game = &session->game;
  show_statistics (self, player, with_body || with_queue || failure != nullptr);
  gw_pilot_failure_view_show (self->failure_view, failure);

  gtk_widget_set_visible (self->plan_section,
                          session->plan != nullptr && !with_body && failure == nullptr);
  if (session->plan != nullptr)
    show_searches (self, session->plan);

  gtk_widget_set_visible (self->body, with_body && failure == nullptr);
  gw_queue_list_set_rows (self->body_list, session->game.board.length, &head_row, 1);
  gtk_label_set_label (self->body_change, gw_describe_body_change (&session->game));
}

void
gw_snake_panel_show_legend (GwSnakePanel *self, const GwPlan *plan, bool is_brief)
{
  const GwGuideKind guide = plan != nullptr ? plan->guide.kind : GW_GUIDE_NONE;
  g_autoptr (GString) text = g_string_new (nullptr);

  if (guide != GW_GUIDE_NONE)
    gw_append_sentence (text, guide == GW_GUIDE_CYCLE ? _ ("Grey line: the Hamiltonian cycle.")
                                                      : _ ("Grey: the allowed directions."));
  if (plan != nullptr && !is_brief)
    gw_append_sentence (text, _ ("Dots: the path."));
  if (plan != nullptr && !is_brief && plan->n_searches > 0)
    gw_append_sentence (text, _ ("Blue: visited cells. Circle: the search’s start."));
  gtk_label_set_label (self->legend, text->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->legend), gw_describe_guide (guide));
}

static void
gw_snake_panel_class_init (GwSnakePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GW_TYPE_PILOT_FAILURE_VIEW);
  g_type_ensure (GW_TYPE_QUEUE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-snake-panel"));
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, statistics_card);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, plan_section);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, failure_view);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, guarantee);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, searches_card);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, body);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, body_list);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, body_change);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePanel, age);
  gtk_widget_class_bind_template_callback (widget_class, on_row_hovered);
  row_hovered_signal = g_signal_new ("row-hovered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
gw_snake_panel_init (GwSnakePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_STATISTICS; i++)
    self->statistics[i] = append_statistic (self->statistics_card);
  for (uint32_t i = 0; i < GW_PLAN_MAX_SEARCHES; i++)
    self->searches[i] = append_search (self->searches_card, i);
  gw_queue_list_set_bind_func (self->body_list, fill_body_row, self);
  gw_queue_list_set_captions (self->body_list, _ ("Front"),
                              gw_frontier_get_back_caption (GW_FRONTIER_QUEUE));
}
