/* The error domain for rejected input. */

#pragma once

#include <glib.h>

#define GW_ERROR (gw_error_quark ())

typedef enum {
  GW_ERROR_INVALID,   /* The input is malformed. */
  GW_ERROR_AMBIGUOUS, /* The input can be read in more than one way. */
  GW_ERROR_LIMIT,     /* The input exceeds a documented limit. */
} GwError;

GQuark gw_error_quark (void);

/* Sets @error to @code with the printf-style message @format. Returns false, so that a check can
 * end with `return gw_set_error (…)`. */
bool gw_set_error (GError **error, GwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
