#include "io/gw-step-timer.h"

#include <glib.h>

/* Longer intervals between frames, as after a suspend, are clamped to this. */
constexpr int64_t MAX_ELAPSED_USEC = G_USEC_PER_SEC / 2;

/* Prevents floating-point error from delaying a step by one frame. */
constexpr double ROUNDING_EPSILON = 1e-9;

uint32_t
gw_step_timer_advance (GwStepTimer *self, int64_t time, double rate)
{
  const int64_t elapsed =
    self->is_running ? CLAMP (time - self->last_time, 0, MAX_ELAPSED_USEC) : 0;
  const double pending_steps = self->fraction + rate * (double) elapsed / G_USEC_PER_SEC;
  const uint32_t step_count = (uint32_t) MIN (pending_steps + ROUNDING_EPSILON, UINT32_MAX);

  *self = (GwStepTimer){ true, time, CLAMP (pending_steps - step_count, 0, 1) };
  return step_count;
}
