/* For LD_PRELOAD: exits a GTK program after its first frame is drawn. */

#include <gtk/gtk.h>
#include <unistd.h>

static void
on_after_paint (void)
{
  _exit (0);
}

void
gtk_window_present (GtkWindow *window)
{
  gtk_window_present_with_time (window, GDK_CURRENT_TIME);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint", on_after_paint,
                    nullptr);
}
