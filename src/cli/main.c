#include "base/gw-locale.h"
#include "cli/gw-cli.h"

int
main (int argc, char **argv)
{
  /* The value 2.0 selects another generator, which changes what every seed gives. */
  g_unsetenv ("G_RANDOM_VERSION");
  /* Arguments are typed in the locale's encoding. */
  g_setenv ("G_FILENAME_ENCODING", "@locale,UTF-8", FALSE);
  gw_locale_init ();
  return (int) gw_cli_run (argv);
}
