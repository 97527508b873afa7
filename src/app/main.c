#include "app/gw-application.h"
#include "base/gw-locale.h"

/* The grids are drawn with cairo. The GL renderer doubles the time to the first frame, and GTK
 * loads the GL drivers unless they are disabled. */
static void
disable_gl (void)
{
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_get_minor_version () >= 16)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  if (g_getenv ("GSK_RENDERER") == nullptr)
    disable_gl ();
  /* The value 2.0 selects another generator, which changes what every seed gives. */
  g_unsetenv ("G_RANDOM_VERSION");
  gw_locale_init ();

  g_autoptr (GwApplication) application = gw_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
