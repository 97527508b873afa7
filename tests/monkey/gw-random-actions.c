#include "app/gw-window-private.h"
#include "gw-monkey.h"

static constexpr int MAX_WINDOWS = 3;

static const char *const keys[] = {
  "Right",       "Right",       "Right",       "Left",         "Left",
  "Up",          "Up",          "Down",        "Down",         "space",
  "space",       "Return",      "Return",      "Tab",          "Tab",
  "<Shift>Tab",  "Home",        "End",         "Page_Up",      "Page_Down",
  "Escape",      "period",      "minus",       "plus",         "BackSpace",
  "Delete",      "Menu",        "F10",         "KP_Enter",     "<Shift>Right",
  "<Shift>Down", "<Shift>Left", "<Shift>Up",   "<Alt>Right",   "<Alt>Down",
  "<Alt>Left",   "<Alt>Up",     "bracketleft", "bracketright", "<Control>a",
  "<Control>c",  "<Control>z",  "<Control>z",  "<Control>y",   "<Control>Return",
};

void
gw_log_action (const char *screen, const char *action_name, const char *detail)
{
  g_print ("action\t%s\t%s\t%s\n", screen, action_name, detail);
}

static void
log_snapshot_action (const GwUiSnapshot *snapshot, const char *action_name, const char *detail)
{
  gw_log_action (snapshot->screen->str, action_name, detail);
}

static gpointer
pick_element (const GPtrArray *array)
{
  return array->len > 0 ? array->pdata[GW_RANDOM_BELOW (array->len)] : nullptr;
}

char *
gw_pick_file (const char *directory)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), directory, nullptr);
  g_autoptr (GDir) listing = g_dir_open (path, 0, nullptr);
  int n_files = 0;
  g_autofree char *prefix = nullptr;
  const char *name;

  /* The names are numbered, because directory order depends on the file system. */
  while ((name = g_dir_read_name (listing)) != nullptr)
    n_files = MAX (n_files, (int) g_ascii_strtoll (name, nullptr, 10) + 1);
  prefix = g_strdup_printf ("%d-", GW_RANDOM_BELOW (n_files));
  g_dir_rewind (listing);
  do
    name = g_dir_read_name (listing);
  while (!g_str_has_prefix (name, prefix));
  return g_build_filename (path, name, nullptr);
}

static GFile *
pick_input (const GwUiSnapshot *snapshot, const char *verb)
{
  const char *directory = GW_RANDOM_BELOW (12) == 0 ? "large" : "small";
  g_autofree char *path = gw_pick_file (directory);
  g_autofree char *action_name = g_strdup_printf ("%s a %s file", verb, directory);

  log_snapshot_action (snapshot, action_name, path);
  return g_file_new_for_path (path);
}

/* Keyboard */

static bool
press_key (const GwUiSnapshot *snapshot)
{
  const char *key = GW_RANDOM_ELEMENT (keys);

  log_snapshot_action (snapshot, "key", key);
  gw_press_keys (key);
  return true;
}

static bool
press_character (const GwUiSnapshot *snapshot)
{
  static const char characters[] = "abcdabcdefghijklmnopqrstuvwxyz0123456789";
  g_autofree char *key = g_strdup_printf ("%s%c", GW_RANDOM_BELOW (12) == 0 ? "<Alt>" : "",
                                          characters[GW_RANDOM_BELOW (sizeof characters - 1)]);

  log_snapshot_action (snapshot, "key", key);
  gw_press_keys (key);
  return true;
}

static bool
press_shortcut (const GwUiSnapshot *snapshot)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  const char *action = actions[GW_RANDOM_BELOW (g_strv_length (actions))];
  g_auto (GStrv) accelerators = gtk_application_get_accels_for_action (application, action);
  const char *key = accelerators[GW_RANDOM_BELOW (g_strv_length (accelerators))];

  log_snapshot_action (snapshot, action, key);
  gw_press_keys (key);
  return true;
}

static bool
switch_tab (const GwUiSnapshot *snapshot)
{
  static const char *const tabs[] = { "<Alt>1", "<Alt>2", "<Alt>3" };
  const char *key = GW_RANDOM_ELEMENT (tabs);

  log_snapshot_action (snapshot, "key", key);
  gw_press_keys (key);
  return true;
}

/* Pointer */

static void
move_pointer_randomly (GtkWidget *widget)
{
  const double x_fraction = g_random_double ();

  gw_move_pointer_to_widget (widget, x_fraction, g_random_double ());
}

static void
click_button (guint button)
{
  gw_set_button_state (button, true);
  gw_set_button_state (button, false);
}

static const char *
find_label (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  const char *label = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr && *label == '\0';
       child = gtk_widget_get_next_sibling (child))
    label = find_label (child);
  return label;
}

static bool
click_control (const GwUiSnapshot *snapshot)
{
  GtkWidget *control = pick_element (snapshot->controls);
  const char *action = GTK_IS_ACTIONABLE (control)
                         ? gtk_actionable_get_action_name (GTK_ACTIONABLE (control))
                         : nullptr;
  g_autofree char *action_name = nullptr;
  g_autofree char *label = nullptr;

  if (control == nullptr)
    return false;
  action_name = g_strconcat ("click ", G_OBJECT_TYPE_NAME (control), nullptr);
  label = g_strescape (find_label (control), nullptr);
  log_snapshot_action (snapshot, action != nullptr ? action : action_name, label);
  move_pointer_randomly (control);
  click_button (GDK_BUTTON_PRIMARY);
  return true;
}

/* Prefers a canvas, where the pointer position matters. */
static GtkWidget *
pick_area (const GwUiSnapshot *snapshot)
{
  GtkWidget *area =
    pick_element (GW_RANDOM_BELOW (4) > 0 ? snapshot->canvases : snapshot->controls);

  return area != nullptr && GW_RANDOM_BELOW (20) > 0 ? area : snapshot->surface;
}

static guint
pick_button (void)
{
  return GW_RANDOM_BELOW (5) > 0 ? GDK_BUTTON_PRIMARY
                                 : GDK_BUTTON_MIDDLE + (guint) GW_RANDOM_BELOW (2);
}

static bool
click_anywhere (const GwUiSnapshot *snapshot)
{
  GtkWidget *area = pick_area (snapshot);
  const guint button = pick_button ();

  log_snapshot_action (snapshot, "click anywhere", G_OBJECT_TYPE_NAME (area));
  move_pointer_randomly (area);
  for (int n_clicks = GW_RANDOM_BELOW (8) == 0 ? 2 : 1; n_clicks > 0; n_clicks--)
    click_button (button);
  return true;
}

static bool
hover_area (const GwUiSnapshot *snapshot)
{
  GtkWidget *area = pick_area (snapshot);

  log_snapshot_action (snapshot, "hover", G_OBJECT_TYPE_NAME (area));
  move_pointer_randomly (area);
  return true;
}

/* Some drags leave the button down, so that the next actions occur during the drag. */
static bool
drag_in_area (const GwUiSnapshot *snapshot)
{
  GtkWidget *area = pick_area (snapshot);
  const guint button = pick_button ();
  const bool keeps_button_down = button == GDK_BUTTON_PRIMARY && GW_RANDOM_BELOW (4) == 0;

  log_snapshot_action (snapshot, keeps_button_down ? "drag and hold" : "drag",
                       G_OBJECT_TYPE_NAME (area));
  move_pointer_randomly (area);
  gw_set_button_state (button, true);
  for (int n_segments = 1 + GW_RANDOM_BELOW (3); n_segments > 0; n_segments--) {
    move_pointer_randomly (GW_RANDOM_BELOW (8) > 0 ? area : snapshot->surface);
    gw_press_keys ("Shift_L"); /* GTK merges motions, unless another event comes between. */
  }
  if (!keeps_button_down)
    gw_set_button_state (button, false);
  return true;
}

static bool
scroll_wheel (const GwUiSnapshot *snapshot)
{
  GtkWidget *area = pick_area (snapshot);
  const guint direction = 4 + (guint) GW_RANDOM_BELOW (GW_RANDOM_BELOW (4) > 0 ? 2 : 4);

  log_snapshot_action (snapshot, "wheel", G_OBJECT_TYPE_NAME (area));
  move_pointer_randomly (area);
  gw_set_key_state (GDK_KEY_Control_L, GW_RANDOM_BELOW (2));
  for (int n_notches = 1 + GW_RANDOM_BELOW (4); n_notches > 0; n_notches--)
    click_button (direction);
  gw_set_key_state (GDK_KEY_Control_L, false);
  return true;
}

/* Direct calls for what would need an improbable input sequence or another process. */

static bool
choose_from_menu (const GwUiSnapshot *snapshot)
{
  GtkActionable *item = pick_element (snapshot->menu_items);

  if (item == nullptr)
    return false;
  log_snapshot_action (snapshot, gtk_actionable_get_action_name (item), "from its menu");
  gtk_widget_activate_action_variant (GTK_WIDGET (item), gtk_actionable_get_action_name (item),
                                      gtk_actionable_get_action_target_value (item));
  return true;
}

static bool
select_import_kind (const GwUiSnapshot *snapshot)
{
  GtkDropDown *kinds = gw_find_import_kinds (snapshot->surface);

  if (kinds == nullptr)
    return false;
  log_snapshot_action (snapshot, "select an import kind", "");
  gtk_drop_down_set_selected (
    kinds, (guint) GW_RANDOM_BELOW (g_list_model_get_n_items (gtk_drop_down_get_model (kinds))));
  return true;
}

static bool
drop_file (const GwUiSnapshot *snapshot)
{
  g_autoptr (GFile) file = nullptr;

  if (!GW_IS_WINDOW (snapshot->surface))
    return false;
  file = pick_input (snapshot, "drop");
  gw_window_open (GW_WINDOW (snapshot->window), file);
  return true;
}

static bool
paste_file (const GwUiSnapshot *snapshot)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (snapshot->surface);
  g_autofree char *path = gw_pick_file ("small");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkTexture) texture =
    g_str_has_suffix (path, ".png") ? gdk_texture_new_from_file (file, nullptr) : nullptr;
  g_autofree char *text = nullptr;

  log_snapshot_action (snapshot, "paste", path);
  if (texture != nullptr)
    gdk_clipboard_set_texture (clipboard, texture);
  else if (g_file_get_contents (path, &text, nullptr, nullptr) &&
           g_utf8_validate (text, -1, nullptr))
    gdk_clipboard_set_text (clipboard, text);
  else
    gdk_clipboard_set (clipboard, GDK_TYPE_FILE_LIST, &(GSList){ .data = file });
  gw_press_keys ("<Control>v");
  return true;
}

/* Windows */

static bool
open_second_instance (const GwUiSnapshot *snapshot)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GFile) file = nullptr;

  if (g_list_length (gtk_application_get_windows (GTK_APPLICATION (application))) >= MAX_WINDOWS)
    return false;
  file = pick_input (snapshot, "open a second instance with");
  g_application_open (application, &file, 1, "");
  return true;
}

static bool
switch_window (const GwUiSnapshot *snapshot)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  if (g_list_length (windows) < 2)
    return false;
  log_snapshot_action (snapshot, "switch window", "");
  gtk_window_present (g_list_last (windows)->data);
  return true;
}

static bool
resize_window (const GwUiSnapshot *snapshot)
{
  const int width = 300 + GW_RANDOM_BELOW (725);
  const int height = 200 + GW_RANDOM_BELOW (401);
  g_autofree char *size = g_strdup_printf ("%d×%d", width, height);

  if (!gtk_window_get_resizable (snapshot->window))
    return false;
  log_snapshot_action (snapshot, "resize", size);
  gtk_window_set_default_size (snapshot->window, width, height);
  return true;
}

static bool
close_window (const GwUiSnapshot *snapshot)
{
  log_snapshot_action (snapshot, "close", "");
  gtk_window_close (snapshot->window);
  return true;
}

void
gw_perform_random_action (const GwUiSnapshot *snapshot)
{
  /* perform() returns false if the action is not possible in the current state. */
  static const struct {
    bool (*perform) (const GwUiSnapshot *snapshot);
    int weights[2]; /* In a dialog or popover, and in a main window. */
  } actions[] = {
    { press_key, { 200, 330 } },
    { press_character, { 80, 130 } },
    { press_shortcut, { 10, 10 } },
    { switch_tab, { 0, 15 } },
    { click_control, { 500, 170 } },
    { click_anywhere, { 60, 130 } },
    { hover_area, { 10, 40 } },
    { drag_in_area, { 30, 90 } },
    { gw_draw_with_tool, { 0, 120 } },
    { gw_edit_selection, { 0, 80 } },
    { gw_drag_resize_handle, { 0, 30 } },
    { gw_step_with_other_size, { 0, 60 } },
    { gw_open_view_menu, { 0, 25 } },
    { gw_choose_search_rule, { 0, 12 } },
    { gw_advance_program_test, { 150, 2 } },
    { scroll_wheel, { 30, 50 } },
    { choose_from_menu, { 10, 12 } },
    { select_import_kind, { 150, 0 } },
    { drop_file, { 0, 6 } },
    { paste_file, { 20, 3 } },
    { open_second_instance, { 1, 1 } },
    { switch_window, { 0, 3 } },
    { resize_window, { 5, 5 } },
    { close_window, { 15, 1 } },
  };
  const bool is_main = GW_IS_WINDOW (snapshot->surface);

  /* Rejection sampling: a weight is a probability in thousandths. */
  for (;;) {
    const int i = GW_RANDOM_BELOW (G_N_ELEMENTS (actions));

    if (GW_RANDOM_BELOW (1000) < actions[i].weights[is_main] && actions[i].perform (snapshot))
      return;
  }
}
