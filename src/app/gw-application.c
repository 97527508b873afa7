#include "app/gw-application.h"

#include "app/gw-session.h"
#include "app/gw-window.h"
#include "gw-config.h"
#include "ui/common/gw-style.h"
#include "ui/compat/gw-accessible-name-workarounds.h"
#include "ui/compat/gw-focus-visible.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>

struct _GwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (GwApplication, gw_application, ADW_TYPE_APPLICATION)

/* Each window confirms its own unsaved changes. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  g_list_foreach (windows, (GFunc) G_CALLBACK (gtk_window_close), nullptr);
}

/* No confirmation is possible at logout, so the autosave files are kept. */
static gboolean
on_termination_signal (gpointer self)
{
  for (GList *link = gtk_application_get_windows (self); link != nullptr; link = link->next) {
    if (GW_IS_WINDOW (link->data))
      gw_window_end_session (link->data, true);
  }
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

/* A window is removed only after its changes were saved or discarded. */
static void
gw_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  if (GW_IS_WINDOW (window))
    gw_window_end_session (GW_WINDOW (window), false);
  GTK_APPLICATION_CLASS (gw_application_parent_class)->window_removed (application, window);
}

static void
load_icon_theme_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, GW_APP_ID));
}

/* The first icon lookup scans the theme. A worker thread does it while the window is built. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                       nullptr, nullptr, nullptr);

  g_task_run_in_thread (task, load_icon_theme_in_thread);
}

/* Applies to every new window, including GTK's own dialogs. */
static void
on_toplevels_changed (GListModel *windows, guint position, guint removed_count, guint added_count)
{
  for (guint i = position; i < position + added_count; i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    gw_focus_visible_attach (window);
    gw_accessible_name_workarounds_attach (window);
    gw_lifetime_workarounds_attach (window);
  }
}

/* Each edit replaces the arrays of a search. By default glibc returns them to the kernel, and the
 * page faults then lengthen the next search by about a quarter. */
static void
retain_freed_memory (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 16 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

static void
gw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "quit", .activate = on_quit },
  };

  retain_freed_memory ();
  G_APPLICATION_CLASS (gw_application_parent_class)->startup (application);
  preload_icon_theme ();

  g_unix_signal_add (SIGTERM, on_termination_signal, application);
  g_unix_signal_add (SIGINT, on_termination_signal, application);
  g_unix_signal_add (SIGHUP, on_termination_signal, application);
  gw_style_init ();
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    nullptr);
  gtk_window_set_default_icon_name (GW_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gw_action_table_set_accelerators (gw_window_get_action_table (), GTK_APPLICATION (application));
}

static void
gw_application_activate (GApplication *application)
{
  gw_session_start (GTK_APPLICATION (application), nullptr, 0);
}

static void
gw_application_open (GApplication *application, GFile **files, int file_count, const char *hint)
{
  gw_session_start (GTK_APPLICATION (application), files, file_count);
}

static void
gw_application_class_init (GwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gw_application_startup;
  application_class->activate = gw_application_activate;
  application_class->open = gw_application_open;
  GTK_APPLICATION_CLASS (klass)->window_removed = gw_application_window_removed;
}

static void
gw_application_init (GwApplication *self)
{
  g_set_application_name ("Gridwave");
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

GwApplication *
gw_application_new (void)
{
  return g_object_new (GW_TYPE_APPLICATION, "application-id", GW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, nullptr);
}
