#include "ui/search/gw-search-config-bar.h"

#include "describe/gw-search-strings.h"
#include "grid/gw-problem-edit.h"
#include "search/gw-heuristic.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-order-editor.h"
#include "ui/search/gw-rule-choices.h"
#include "ui/search/gw-weight-slider.h"

#include <glib/gi18n.h>

/* By GwObjective. */
static const char *const OBJECTIVE_NAMES[] = { "path", "distances", "components" };

struct _GwSearchConfigBar {
  GtkBox parent_instance;

  GtkMenuButton *algorithm;
  GtkLabel *neighbors_label;
  GtkWidget *clear_mistake_button;
  GtkMenuButton *rules_button;
  GtkMenuButton *priority_button;
  GtkLabel *priority_label;
  GwWeightSlider *weight_slider;
  GtkBuilder *popovers; /* nullptr until one of them is opened. */

  GSimpleActionGroup *actions;
  GwSearchPlayer *player;
  uint32_t pane_index;
  bool is_comparing;
  bool is_presenting;
  GwSearchConfig config;
  GwObjective objective;
};

G_DEFINE_FINAL_TYPE (GwSearchConfigBar, gw_search_config_bar, GTK_TYPE_BOX)

static GMenuModel *algorithm_menu;

/* Choosing the heuristic of the move set stores the default, which follows a change of moves. */
static void
set_heuristic (GwSearchConfig *config, const char *name)
{
  config->heuristic = GW_HEURISTIC_DEFAULT;
  if (!g_str_equal (name, gw_heuristic_kind_get_name (gw_search_config_get_heuristic (config))))
    gw_heuristic_kind_parse (name, &config->heuristic);
}

static void
on_change_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  GwSearchConfigBar *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  const char *value = g_variant_get_string (state, nullptr);
  GwSearchConfig config = self->config;

  if (g_str_equal (name, "order"))
    gw_order_parse (value, config.order);
  else if (g_str_equal (name, "moves"))
    gw_move_set_kind_parse (value, &config.moves);
  else if (g_str_equal (name, "heuristic"))
    set_heuristic (&config, value);
  else if (g_str_equal (name, "tie-break"))
    gw_tie_break_parse (value, &config.tie_break);
  else if (gw_algorithm_parse (value, &config.algorithm))
    config.mistake = GW_MISTAKE_NONE;
  else
    gw_mistake_parse (value, &config.mistake);
  gw_search_player_set_config (self->player, self->pane_index, config);
}

static void
on_objective (GSimpleAction *action, GVariant *state, gpointer self)
{
  GwDocument *document = gw_search_player_get_document (GW_SEARCH_CONFIG_BAR (self)->player);
  const int objective = gw_find_name (g_variant_get_string (state, nullptr), OBJECTIVE_NAMES,
                                      G_N_ELEMENTS (OBJECTIVE_NAMES));

  gw_document_edit (document,
                    gw_edit_set_objective (gw_document_get_problem (document), objective));
}

static void
on_clear_mistake (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwSearchConfigBar *self = data;
  GwSearchConfig config = self->config;

  config.mistake = GW_MISTAKE_NONE;
  gw_search_player_set_config (self->player, self->pane_index, config);
}

static void
on_preview_weight (GSimpleAction *action, GVariant *weight_tenths, gpointer data)
{
  GwSearchConfigBar *self = data;
  GwSearchConfig config = self->config;

  config.weight_tenths = g_variant_get_uint32 (weight_tenths);
  gw_search_player_preview_config (self->player, self->pane_index, config);
}

static void
on_commit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_document_commit (gw_search_player_get_document (GW_SEARCH_CONFIG_BAR (self)->player));
}

/* Sets the state of @action to @value. A disabled action hides its menu items. */
static void
show_choice (GwSearchConfigBar *self, const char *action, const char *value, bool is_enabled)
{
  gw_set_action_state (self->actions, action, g_variant_new_string (value));
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)),
    is_enabled);
}

static void
show_algorithm (GwSearchConfigBar *self)
{
  const GwSearchConfig *config = &self->config;
  const bool has_mistake = config->mistake != GW_MISTAKE_NONE;
  const bool uses_costs = gw_search_config_uses_costs (config);
  const char *title = gw_algorithm_get_title (config->algorithm);
  const char *mistake_title = gw_mistake_get_title (config->mistake);
  const char *name = gw_algorithm_get_name (config->algorithm);
  const char *choice = has_mistake ? gw_mistake_get_name (config->mistake) : name;
  /* Dijkstra and A* have the same mistakes, so the warning names the algorithm. */
  g_autofree char *warning = uses_costs ? g_strdup_printf ("⚠ %s · %s", title, mistake_title)
                                        : g_strdup_printf ("⚠ %s", mistake_title);

  gtk_menu_button_set_label (self->algorithm, has_mistake ? warning : title);
  gw_style_set_class (GTK_WIDGET (self->algorithm), "mistaken", has_mistake);
  gtk_widget_set_visible (self->clear_mistake_button, has_mistake && !self->is_comparing &&
                                                        !(uses_costs && self->is_presenting));
  show_choice (self, "algorithm", choice, true);
  show_choice (self, "path-algorithm", choice, !config->finds_components);
  show_choice (self, "bidirectional", choice, self->objective == GW_OBJECTIVE_PATH);
  show_choice (self, "goalless-bidirectional", choice, self->objective == GW_OBJECTIVE_DISTANCES);
  show_choice (self, "bfs-mistake", choice,
               config->algorithm == GW_ALGORITHM_BFS && !config->finds_components);
  show_choice (self, "cost-mistake", choice, uses_costs);
}

/* Returns the moves of @config in brief. A priority queue's controls leave no space for eight
 * arrows. */
static char *
abbreviate_moves (const GwSearchConfig *config)
{
  static const char *const names[GW_N_MOVE_SETS] = { nullptr, N_ ("8-way"), N_ ("King"),
                                                     N_ ("Knight") };
  g_autofree char *arrows = gw_describe_neighbors (config, true);

  if (config->moves == GW_MOVES_ORTHOGONAL)
    return g_steal_pointer (&arrows);
  if (gw_search_config_get_traits (config).frontier == GW_FRONTIER_PRIORITY_QUEUE)
    return g_strdup (_ (names[config->moves]));
  return g_strdup_printf ("%s %s", _ (names[config->moves]), arrows);
}

static void
show_rules (GwSearchConfigBar *self)
{
  const GwSearchConfig *config = &self->config;
  const bool is_compact =
    self->is_comparing || self->is_presenting || config->mistake != GW_MISTAKE_NONE ||
    config->finds_components ||
    gw_search_config_get_traits (config).frontier == GW_FRONTIER_PRIORITY_QUEUE;
  g_autofree char *neighbors =
    is_compact ? abbreviate_moves (config) : gw_describe_neighbors (config, false);
  g_autofree char *text = config->finds_components
                            ? g_strdup_printf ("%s · %s", _ ("Count regions"), neighbors)
                            : g_strdup (neighbors);

  gtk_label_set_label (self->neighbors_label, text);
  show_choice (self, "moves", gw_move_set_kind_get_name (config->moves), true);
  show_choice (self, "objective", OBJECTIVE_NAMES[self->objective], true);
}

/* Returns a new label for the heuristic of @config. If @is_narrow, a chosen tie-break replaces the
 * default heuristic. Unless @slider_fits, there is space only for the weight. */
static char *
describe_priority (const GwSearchConfig *config, bool is_narrow, bool slider_fits)
{
  const char *heuristic = gw_heuristic_kind_get_title (gw_search_config_get_heuristic (config));
  const char *tie_break = gw_tie_break_get_title (config->tie_break);

  if (!slider_fits)
    return g_strconcat ("h × ", gw_weight_format (config->weight_tenths).text, nullptr);
  if (config->tie_break == GW_TIE_BREAK_LOW_H)
    return g_strdup (heuristic);
  if (is_narrow && config->heuristic == GW_HEURISTIC_DEFAULT)
    return g_strdup (tie_break);
  return g_strjoin (" · ", heuristic, tie_break, nullptr);
}

static void
show_priority (GwSearchConfigBar *self)
{
  const GwSearchConfig *config = &self->config;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  const GwHeuristicKind heuristic = gw_search_config_get_heuristic (config);
  const bool is_astar = config->algorithm == GW_ALGORITHM_ASTAR;
  const bool is_admissible = gw_heuristic_is_admissible (config);
  const bool is_narrow = self->is_presenting || self->is_comparing;
  const bool slider_fits = config->mistake == GW_MISTAKE_NONE || !is_narrow;
  g_autofree char *text = describe_priority (config, is_narrow, slider_fits);
  /* Without a heuristic every h is 0, so the oldest entry is first. */
  const GwTieBreak tie_break = !traits.uses_heuristic && config->tie_break == GW_TIE_BREAK_LOW_H
                                 ? GW_TIE_BREAK_OLDEST
                                 : config->tie_break;

  gtk_widget_set_visible (GTK_WIDGET (self->priority_button),
                          traits.frontier == GW_FRONTIER_PRIORITY_QUEUE);
  gtk_label_set_label (self->priority_label,
                       traits.uses_heuristic ? text : gw_tie_break_get_title (tie_break));
  gtk_widget_set_visible (GTK_WIDGET (self->weight_slider), is_astar && slider_fits);
  gw_weight_slider_set_weight (self->weight_slider, config->weight_tenths, is_admissible);
  show_choice (self, "heuristic", gw_heuristic_kind_get_name (heuristic), true);
  show_choice (self, "tie-break", gw_tie_break_get_name (tie_break), true);
}

static gpointer
get_popover_widget (GwSearchConfigBar *self, const char *id)
{
  return gtk_builder_get_object (self->popovers, id);
}

static void
update_popovers (GwSearchConfigBar *self)
{
  if (self->popovers == nullptr)
    return;

  const GwSearchConfig *config = &self->config;
  const bool uses_heuristic = gw_search_config_get_traits (config).uses_heuristic;
  const bool is_astar = config->algorithm == GW_ALGORITHM_ASTAR;
  const bool is_admissible = gw_heuristic_is_admissible (config);
  const char *admissibility = is_admissible
                                ? _ ("Admissible: it never overestimates the cost.")
                                : _ ("Not admissible: the path may not be the cheapest.");
  gpointer slider = get_popover_widget (self, "popover_weight_slider");

  gw_order_editor_set_order (get_popover_widget (self, "order_editor"), config->order);
  gtk_widget_set_sensitive (get_popover_widget (self, "order_section"),
                            config->moves != GW_MOVES_KNIGHT);
  gtk_widget_set_visible (get_popover_widget (self, "heuristic_section"), uses_heuristic);
  gw_show_label (get_popover_widget (self, "admissibility_label"),
                 is_astar ? admissibility : nullptr);
  gtk_widget_set_visible (slider,
                          is_astar && !gtk_widget_get_visible (GTK_WIDGET (self->weight_slider)));
  gw_weight_slider_set_weight (slider, config->weight_tenths, is_admissible);
  /* The first choice is GW_TIE_BREAK_LOW_H. */
  gtk_widget_set_visible (
    gtk_widget_get_first_child (get_popover_widget (self, "tie_break_choices")), uses_heuristic);
}

static void
show_problem (GwSearchConfigBar *self, const GwProblem *problem)
{
  self->config = problem->config;
  self->objective = gw_problem_get_objective (problem);
  show_algorithm (self);
  show_rules (self);
  show_priority (self);
  update_popovers (self);
}

static void
on_view_model_changed (GwSearchConfigBar *self, gboolean has_stepped, GwSearchViewModel *view_model)
{
  const GwProblem *problem = gw_search_view_model_get_problem (view_model);

  if (!gw_search_config_equal (&problem->config, &self->config) ||
      gw_problem_get_objective (problem) != self->objective)
    show_problem (self, problem);
}

void
gw_search_config_bar_set_player (GwSearchConfigBar *self, GwSearchPlayer *player,
                                 uint32_t pane_index)
{
  g_return_if_fail (self->player == nullptr);

  self->player = player;
  self->pane_index = pane_index;
  self->is_comparing = gw_search_player_is_comparing (player);
  g_signal_connect_object (gw_search_player_get_view_model (player, pane_index), "changed",
                           G_CALLBACK (on_view_model_changed), self, G_CONNECT_SWAPPED);
  show_problem (
    self, gw_search_view_model_get_problem (gw_search_player_get_view_model (player, pane_index)));
}

void
gw_search_config_bar_set_presenting (GwSearchConfigBar *self, bool presenting)
{
  self->is_presenting = presenting;
  show_algorithm (self);
  show_rules (self);
  show_priority (self);
  update_popovers (self);
}

/* Runs before either popover opens, so that they do not lengthen startup. */
static void
create_popovers (GtkMenuButton *button, gpointer data)
{
  GwSearchConfigBar *self = data;

  if (self->popovers != nullptr)
    return;

  g_type_ensure (GW_TYPE_ORDER_EDITOR);
  self->popovers = gtk_builder_new_from_resource (GW_TEMPLATE ("gw-search-config-popovers"));
  gw_append_move_choices (get_popover_widget (self, "move_choices"));
  gw_append_heuristic_choices (get_popover_widget (self, "heuristic_choices"));
  gw_append_tie_break_choices (get_popover_widget (self, "tie_break_choices"));
  gtk_menu_button_set_popover (self->rules_button, get_popover_widget (self, "rules_popover"));
  gtk_menu_button_set_popover (self->priority_button,
                               get_popover_widget (self, "priority_popover"));
  update_popovers (self);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_SEARCH_CONFIG_BAR (object)->popovers);
  G_OBJECT_CLASS (gw_search_config_bar_parent_class)->dispose (object);
}

static void
gw_search_config_bar_class_init (GwSearchConfigBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  algorithm_menu = gw_create_algorithm_menu ();
  g_type_ensure (GW_TYPE_WEIGHT_SLIDER);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-search-config-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, algorithm);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, neighbors_label);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, clear_mistake_button);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, rules_button);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, priority_button);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, priority_label);
  gtk_widget_class_bind_template_child (widget_class, GwSearchConfigBar, weight_slider);
}

static void
gw_search_config_bar_init (GwSearchConfigBar *self)
{
  static const GActionEntry actions[] = {
    { "algorithm", nullptr, "s", "''", .change_state = on_change_state },
    { "path-algorithm", nullptr, "s", "''", .change_state = on_change_state },
    { "bidirectional", nullptr, "s", "''", .change_state = on_change_state },
    { "goalless-bidirectional", nullptr, "s", "''", .change_state = on_change_state },
    { "bfs-mistake", nullptr, "s", "''", .change_state = on_change_state },
    { "cost-mistake", nullptr, "s", "''", .change_state = on_change_state },
    { "order", nullptr, "s", "''", .change_state = on_change_state },
    { "moves", nullptr, "s", "''", .change_state = on_change_state },
    { "heuristic", nullptr, "s", "''", .change_state = on_change_state },
    { "tie-break", nullptr, "s", "''", .change_state = on_change_state },
    { "objective", nullptr, "s", "''", .change_state = on_objective },
    { "clear-mistake", .activate = on_clear_mistake },
    { "preview-weight", on_preview_weight, .parameter_type = "u" },
    { "commit", .activate = on_commit },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_set_menu (self->algorithm, algorithm_menu);
  gtk_menu_button_set_create_popup_func (self->rules_button, create_popovers, self, nullptr);
  gtk_menu_button_set_create_popup_func (self->priority_button, create_popovers, self, nullptr);
  self->actions = gw_add_actions (GTK_WIDGET (self), "config", actions, G_N_ELEMENTS (actions));
}
