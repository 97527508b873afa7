#include "ui/search/gw-code-pane.h"

#include "describe/gw-listing.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"
#include "ui/search/gw-step-details.h"

#include <glib/gi18n.h>
#include <math.h>

#define LANGUAGE_KEY "code-language"

struct _GwCodePane {
  GtkWidget parent_instance;

  GtkWidget *heading;
  GtkMenuButton *menu_button;
  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *body;
  GtkLabel *notice;
  GtkWidget *lines;
  GtkWidget *variables;

  GSimpleActionGroup *actions;
  GwSearchViewModel *view_model;
  GwCodeLanguage language; /* The chosen language, which may lack a listing for the rules. */
};

G_DEFINE_FINAL_TYPE (GwCodePane, gw_code_pane, GTK_TYPE_WIDGET)

static guint expand_requested_signal;

/* Returns the scale, at most 1, at which the longest line fits in @width. */
static double
compute_width_scale (const GwCodePane *self, int width)
{
  return CLAMP ((double) width / gw_measure_width (self->lines), 0.1, 1.0);
}

/* Returns the unscaled width of the body, which is sufficient for the longest line. */
static int
compute_body_width (const GwCodePane *self, int width)
{
  return MAX (width, gw_measure_width (self->lines));
}

int
gw_code_pane_measure_code_height (GwCodePane *self, int width)
{
  return (int) ceil (compute_width_scale (self, width) *
                     gw_measure_height (self->body, compute_body_width (self, width)));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                          ? gw_measure_height (GW_CODE_PANE (widget)->heading, -1)
                          : 0;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwCodePane *self = GW_CODE_PANE (widget);
  const int heading_height = gw_measure_height (self->heading, -1);
  const bool is_expanded = height > heading_height;

  gw_widget_allocate_clamped (self->heading, 0, 0, width, heading_height);
  gtk_widget_set_child_visible (self->body, is_expanded);
  if (!is_expanded)
    return;

  const int body_width = compute_body_width (self, width);
  const int body_height = gw_measure_height (self->body, body_width);
  const double scale =
    MIN (compute_width_scale (self, width), (double) (height - heading_height) / body_height);
  GskTransform *transform =
    gsk_transform_translate (nullptr, &GRAPHENE_POINT_INIT (0, (float) heading_height));

  gtk_widget_allocate (self->body, MAX (body_width, (int) (width / scale)), body_height, -1,
                       gsk_transform_scale (transform, (float) scale, (float) scale));
}

static void
update_contents (GwCodePane *self)
{
  const GwProblem *problem = gw_search_view_model_get_problem (self->view_model);
  const GwListing listing = gw_listing_load (
    self->language, problem, gw_search_view_model_get_step_state (self->view_model));
  const char *title = gw_code_language_get_title (listing.language);
  g_autofree char *absence_reason = gw_listing_explain_absence (self->language, problem);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->status, "");
  gw_show_label (self->notice, absence_reason);
  gw_show_listing (self->lines, self->view_model, &listing);
  gw_show_code_variables (self->variables, self->view_model);
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "copy-program")),
    listing.language != GW_LANGUAGE_PSEUDOCODE);
}

static void
on_language_setting_changed (GwCodePane *self)
{
  g_autofree char *name = g_settings_get_string (gw_settings_get (), LANGUAGE_KEY);

  gw_code_language_parse (name, &self->language);
  gw_set_action_state (self->actions, "language",
                       g_variant_new_string (gw_code_language_get_name (self->language)));
  update_contents (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
choose_language (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_settings_set_value (gw_settings_get (), LANGUAGE_KEY, name);
  g_signal_emit (self, expand_requested_signal, 0, TRUE);
}

static void
change_expanded (GSimpleAction *action, GVariant *is_expanded, gpointer self)
{
  g_signal_emit (self, expand_requested_signal, 0, g_variant_get_boolean (is_expanded));
}

static void
copy_program (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwCodePane *self = data;
  g_autofree char *program =
    gw_listing_build_program (self->language, gw_search_view_model_get_problem (self->view_model));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), program);
  gtk_label_set_label (self->status, _ ("Program copied"));
  gw_announce (self, _ ("Program copied"));
}

static void
append_language_section (GMenu *menu, const char *label, GwCodeLanguage first, GwCodeLanguage last)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (GwCodeLanguage language = first; language <= last; language++) {
    g_autofree char *action =
      g_strconcat ("code.language::", gw_code_language_get_name (language), nullptr);

    g_menu_append (section, gw_code_language_get_title (language), action);
  }
  g_menu_append_section (menu, label, G_MENU_MODEL (section));
}

/* Returns the menu that all panes share; see gw_set_menu(). */
static GMenuModel *
get_menu (void)
{
  static GMenu *menu;

  if (menu == nullptr) {
    g_autoptr (GMenu) commands = g_menu_new ();

    menu = g_menu_new ();
    append_language_section (menu, nullptr, GW_LANGUAGE_PSEUDOCODE, GW_LANGUAGE_JAVA);
    append_language_section (menu, _ ("BFS Only"), GW_LANGUAGE_C, GW_LANGUAGE_JAVASCRIPT);
    g_menu_append (commands, _ ("Copy Program"), "code.copy-program");
    g_menu_append (commands, _ ("Show Code"), "code.expanded");
    g_menu_append_section (menu, nullptr, G_MENU_MODEL (commands));
  }
  return G_MENU_MODEL (menu);
}

/* The allocation decides whether the code is shown, so the action's state is read on demand. */
static void
prepare_menu (GtkMenuButton *button, gpointer data)
{
  GwCodePane *self = data;

  gw_set_action_state (self->actions, "expanded",
                       g_variant_new_boolean (gtk_widget_get_child_visible (self->body)));
  if (gtk_menu_button_get_popover (button) == nullptr)
    gtk_menu_button_set_menu_model (button, get_menu ());
}

void
gw_code_pane_set_view_model (GwCodePane *self, GwSearchViewModel *view_model)
{
  g_return_if_fail (self->view_model == nullptr);

  self->view_model = g_object_ref (view_model);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (update_contents), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_settings_get (), "changed::" LANGUAGE_KEY,
                           G_CALLBACK (on_language_setting_changed), self, G_CONNECT_SWAPPED);
  on_language_setting_changed (self);
}

static void
dispose (GObject *object)
{
  gw_unparent_children (GTK_WIDGET (object));
  g_clear_object (&GW_CODE_PANE (object)->view_model);
  G_OBJECT_CLASS (gw_code_pane_parent_class)->dispose (object);
}

static void
gw_code_pane_class_init (GwCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  expand_requested_signal =
    g_signal_new ("expand-requested", GW_TYPE_CODE_PANE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                  nullptr, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "codepane");
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-code-pane"));
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, heading);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, title);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, status);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, body);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, notice);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, lines);
  gtk_widget_class_bind_template_child (widget_class, GwCodePane, variables);
}

static void
gw_code_pane_init (GwCodePane *self)
{
  static const GActionEntry entries[] = {
    { .name = "language", .parameter_type = "s", .state = "''", .change_state = choose_language },
    { .name = "expanded", .state = "true", .change_state = change_expanded },
    { .name = "copy-program", .activate = copy_program },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = gw_add_actions (GTK_WIDGET (self), "code", entries, G_N_ELEMENTS (entries));
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self, nullptr);
}
