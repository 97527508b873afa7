#include "cli/common/gw-progress-line.h"

#include "cli/common/gw-terminal.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
constexpr int64_t INITIAL_DELAY = 500 * G_TIME_SPAN_MILLISECOND;
constexpr int64_t UPDATE_INTERVAL = 100 * G_TIME_SPAN_MILLISECOND;

GwProgressLine
gw_progress_line_create (void)
{
  return (GwProgressLine){
    .has_terminal = isatty (STDERR_FILENO),
    .next_time = g_get_monotonic_time () + INITIAL_DELAY,
  };
}

void
gw_progress_line_show (GwProgressLine *self, const char *format, ...)
{
  g_autofree char *text = nullptr;
  va_list arguments;

  if (!self->has_terminal || g_get_monotonic_time () < self->next_time)
    return;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  (void) fputs (ERASE_LINE, stderr);
  gw_terminal_print (stderr, "%s", text);
  self->is_visible = true;
  self->next_time = g_get_monotonic_time () + UPDATE_INTERVAL;
}

void
gw_progress_line_hide (GwProgressLine *self)
{
  if (self->is_visible)
    (void) fputs (ERASE_LINE, stderr);
  self->is_visible = false;
}
