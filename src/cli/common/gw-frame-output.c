#include "cli/common/gw-frame-output.h"

#include "cli/common/gw-options.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-terminal.h"
#include "io/gw-file-write.h"

#include <glib/gi18n.h>

static bool
show_progress (void *progress, double fraction)
{
  gw_progress_line_show (progress, _ ("Drawing: %d%%"), (int) (100 * fraction));
  return true;
}

bool
gw_frame_output_write (const GwFrameSequence *frames, GwImageFormat format, const char *path,
                       GError **error)
{
  GwProgressLine progress = gw_progress_line_create ();
  g_autoptr (GFile) file = gw_options_get_file (path);
  g_autoptr (GBytes) bytes = gw_encode_frames (frames, format, show_progress, &progress);

  gw_progress_line_hide (&progress);
  if (!gw_write_file (file, bytes, error))
    return false;
  if (frames->stride > 1)
    gw_terminal_print_line (stderr, "%s", frames->summary);
  return true;
}
