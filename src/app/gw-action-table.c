#include "app/gw-action-table.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const GwAction *action;
  GwWindow *window;
  GwDocumentController *controller;
} ActionContext;

static const char *
get_unprefixed_name (const GwAction *action)
{
  return strchr (action->name, '.') + 1;
}

/* Returns the detailed action name for the accelerator at @index. The caller frees it. */
static char *
format_detailed_name (const GwAction *action, size_t index)
{
  if (action->passes_index)
    return g_strdup_printf ("%s(%zu)", action->name, index);
  return g_strdup (action->name);
}

static void
on_action_activated (GSimpleAction *instance, GVariant *value, const ActionContext *context)
{
  const GwAction *action = context->action;

  if (action->activate != nullptr)
    action->activate (context->window);
  else if (action->activate_controller != nullptr)
    action->activate_controller (context->controller);
  else
    action->activate_with_value (context->window, value);
}

static void
add_action (ActionContext context)
{
  const GwAction *action = context.action;
  const GVariantType *type = (const GVariantType *) action->parameter_type;
  const char *name = get_unprefixed_name (action);
  const bool is_stateful = action->initial_state != nullptr;
  g_autoptr (GVariant) state =
    is_stateful ? g_variant_parse (nullptr, action->initial_state, nullptr, nullptr, nullptr)
                : nullptr;
  g_autoptr (GSimpleAction) instance = is_stateful
                                         ? g_simple_action_new_stateful (name, type, state)
                                         : g_simple_action_new (name, type);

  g_signal_connect_data (instance, is_stateful ? "change-state" : "activate",
                         G_CALLBACK (on_action_activated), g_memdup2 (&context, sizeof context),
                         (GClosureNotify) G_CALLBACK (g_free), G_CONNECT_DEFAULT);
  g_action_map_add_action (G_ACTION_MAP (context.window), G_ACTION (instance));
}

static void
add_shortcuts (const GwAction *action, GtkShortcutController *controller)
{
  for (size_t i = 0; action->accelerators[i] != nullptr; i++) {
    GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (action->accelerators[i]),
                        gtk_named_action_new (action->name));

    if (action->passes_index)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 ((gint32) i));
    gtk_shortcut_controller_add_shortcut (controller, shortcut);
  }
}

void
gw_action_table_install (GwActionTable table, GwWindow *window, GwDocumentController *controller)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  for (size_t i = 0; i < table.action_count; i++) {
    const GwAction *action = &table.actions[i];

    if (action->activate != nullptr || action->activate_with_value != nullptr ||
        action->activate_controller != nullptr)
      add_action ((ActionContext){ action, window, controller });
    if (action->is_bubble_phase)
      add_shortcuts (action, GTK_SHORTCUT_CONTROLLER (shortcuts));
  }
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
}

void
gw_action_table_update_enabled (GwActionTable table, GwWindow *window)
{
  for (size_t i = 0; i < table.action_count; i++) {
    const GwAction *action = &table.actions[i];

    if (action->is_enabled == nullptr)
      continue;

    /* A disposed window has no actions. */
    GAction *instance =
      g_action_map_lookup_action (G_ACTION_MAP (window), get_unprefixed_name (action));

    if (instance != nullptr)
      g_simple_action_set_enabled (G_SIMPLE_ACTION (instance), action->is_enabled (window));
  }
}

static void
set_accelerators (const GwAction *action, GtkApplication *application)
{
  const size_t name_count =
    action->passes_index ? g_strv_length ((char **) action->accelerators) : 1;

  for (size_t i = 0; i < name_count; i++) {
    g_autofree char *name = format_detailed_name (action, i);
    const char *const single[] = { action->accelerators[i], nullptr };

    gtk_application_set_accels_for_action (application, name,
                                           action->passes_index ? single : action->accelerators);
  }
}

void
gw_action_table_set_accelerators (GwActionTable table, GtkApplication *application)
{
  for (size_t i = 0; i < table.action_count; i++) {
    if (table.actions[i].accelerators[0] != nullptr && !table.actions[i].is_bubble_phase)
      set_accelerators (&table.actions[i], application);
  }
}

static void
append_menu_item (GMenu *section, const GwAction *action)
{
  if (action->create_submenu != nullptr) {
    g_autoptr (GMenuModel) submenu = action->create_submenu ();

    g_menu_append_submenu (section, _ (action->menu_label), submenu);
  } else {
    g_autofree char *name = format_detailed_name (action, 0);

    g_menu_append (section, _ (action->menu_label), name);
  }
}

GMenuModel *
gw_action_table_create_menu (GwActionTable table)
{
  GMenu *menu = g_menu_new ();

  for (GwMenuSection id = 0; id < GW_N_MENU_SECTIONS; id++) {
    g_autoptr (GMenu) section = g_menu_new ();

    for (size_t i = 0; i < table.action_count; i++) {
      if (table.actions[i].menu_label != nullptr && table.actions[i].menu_section == id)
        append_menu_item (section, &table.actions[i]);
    }
    g_menu_append_section (menu, nullptr, G_MENU_MODEL (section));
  }
  return G_MENU_MODEL (menu);
}

char *
gw_action_format_keys (const GwAction *action)
{
  if (action->key_names != nullptr)
    return g_strdup (_ (action->key_names));

  GString *text = g_string_new (nullptr);

  for (size_t i = 0; action->accelerators[i] != nullptr; i++) {
    guint keyval;
    GdkModifierType modifiers;

    gtk_accelerator_parse (action->accelerators[i], &keyval, &modifiers);

    /* GTK would put Shift before Ctrl, unlike the manual. */
    g_autofree char *key = gtk_accelerator_get_label (keyval, 0);

    g_string_append_printf (
      text, "%s%s%s%s%s", i > 0 ? ", " : "", modifiers & GDK_CONTROL_MASK ? "Ctrl+" : "",
      modifiers & GDK_ALT_MASK ? "Alt+" : "", modifiers & GDK_SHIFT_MASK ? "Shift+" : "", key);
  }
  return g_string_free (text, FALSE);
}
