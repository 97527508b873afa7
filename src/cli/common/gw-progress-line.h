/* A progress line on standard error. It appears only on a terminal, after a short delay. */

#pragma once

#include <glib.h>

typedef struct {
  bool has_terminal;
  bool is_visible;
  gint64 next_time;
} GwProgressLine;

/* Returns a hidden progress line and starts its delay. */
GwProgressLine gw_progress_line_create (void);

/* Displays the printf-style @format. Rate-limited, so it may be called in a loop. */
void gw_progress_line_show (GwProgressLine *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Erases the line. Call it before printing other output. */
void gw_progress_line_hide (GwProgressLine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProgressLine, gw_progress_line_hide)
