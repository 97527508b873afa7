/* Fake GwClockFunc implementations, which make time budgets deterministic. */

#pragma once

#include <glib.h>

static inline gint64
get_constant_time (void)
{
  return 0;
}

/* Advances by 1 ms on each call. */
static inline gint64
get_advancing_time (void)
{
  static gint64 now;

  return now += 1000;
}
