/* An empty libadwaita window: the baseline for startup time. */

#include <adwaita.h>

static void
on_activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", 1366, "default-height", 768,
                                    "content", box, nullptr));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.gridwave.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), nullptr);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
