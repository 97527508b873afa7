/* GTK 4.8 has no gtk_accessible_announce(), and Orca ignores live regions in it. Orca does speak a
 * change to the description of the focus widget. */

#include "ui/compat/gw-announce.h"

#include "ui/compat/gw-accessible-name-workarounds.h"

/* Playback with a shorter step interval is not announced until it stops. */
static constexpr guint DEBOUNCE_MS = 150;

typedef struct {
  GtkWindow *window;
  GPtrArray *sources; /* Compared by address only: the widgets may have been freed. */
  GPtrArray *texts;
  GtkWidget *described_widget; /* Weak. */
  guint timeout_id;
} Announcer;

/* The screen reader reads the description from the target, on an event from @focus. */
static void
set_description (GtkWidget *focus, const char *text)
{
  GtkAccessible *target = gw_get_accessible_target (focus);

  gtk_accessible_update_property (target, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  if (target != GTK_ACCESSIBLE (focus))
    gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
}

static void
clear_description (Announcer *self)
{
  if (self->described_widget != nullptr)
    set_description (self->described_widget, "");
  g_clear_weak_pointer (&self->described_widget);
}

static gboolean
flush_announcements (gpointer data)
{
  Announcer *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autofree char *text = g_strjoinv ("\n", (char **) self->texts->pdata);

  /* Cleared first, so that a repeated text emits a change event. */
  clear_description (self);
  if (focus != nullptr) {
    g_set_weak_pointer (&self->described_widget, focus);
    set_description (focus, text);
  }
  g_ptr_array_set_size (self->sources, 0);
  g_ptr_array_set_size (self->texts, 0);
  self->timeout_id = 0;
  return G_SOURCE_REMOVE;
}

static void
free_announcer (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_weak_pointer (&self->described_widget);
  g_ptr_array_unref (self->sources);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

static Announcer *
ensure_announcer (GtkWindow *window)
{
  Announcer *self = g_object_get_data (G_OBJECT (window), "gw-announcer");

  if (self == nullptr) {
    self = g_new (Announcer, 1);
    *self = (Announcer){ .window = window,
                         .sources = g_ptr_array_new (),
                         .texts = g_ptr_array_new_null_terminated (1, g_free, TRUE) };
    g_object_set_data_full (G_OBJECT (window), "gw-announcer", self, free_announcer);
    g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (clear_description), self);
  }
  return self;
}

void
gw_announce (gpointer source, const char *text)
{
  if (!gtk_widget_get_mapped (source))
    return;

  Announcer *self = ensure_announcer (GTK_WINDOW (gtk_widget_get_root (source)));
  guint index;

  if (g_ptr_array_find (self->sources, source, &index)) {
    g_ptr_array_remove_index (self->sources, index);
    g_ptr_array_remove_index (self->texts, index);
  }
  g_ptr_array_add (self->sources, source);
  g_ptr_array_add (self->texts, g_strdup (text));
  g_clear_handle_id (&self->timeout_id, g_source_remove);

  /* The low priority lets a pending frame move the focus from a disabled widget first. */
  self->timeout_id =
    g_timeout_add_full (G_PRIORITY_LOW, DEBOUNCE_MS, flush_announcements, self, nullptr);
}
