/* Converts frame times to step counts, so that speed is independent of the frame rate. */

#pragma once

#include <stdint.h>

/* The maximum time per frame, in microseconds, to spend on computing moves. */
constexpr int GW_FRAME_BUDGET = 10000;

/* Returns microseconds, like g_get_monotonic_time(). Tests inject a fake clock. */
typedef int64_t (*GwClockFunc) (void);

/* Zero-initialize it whenever playback starts. */
typedef struct {
  bool is_running;
  int64_t last_time;
  double fraction; /* Progress towards the next step, from 0 to 1. */
} GwStepTimer;

/* Advances @self to @time, in microseconds. Returns the number of whole steps elapsed at @rate
 * steps per second. */
uint32_t gw_step_timer_advance (GwStepTimer *self, int64_t time, double rate);
