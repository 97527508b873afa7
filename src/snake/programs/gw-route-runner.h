/* Requests routes for a pilot on a worker thread, one at a time. Use it from the main thread. */

#pragma once

#include "grading/programs/gw-prepared-program.h"
#include "snake/pilots/gw-pilot.h"
#include "snake/programs/gw-route.h"

/* Zero-initialize it, and do not move it during a run. */
typedef struct {
  GCancellable *cancellable; /* Of the current run, or nullptr. */
  GwRoute *failure;          /* The last run, if it failed. */
} GwRouteRunner;

typedef void (*GwRouteCallback) (void *data);

/* Runs @program on a copy of @board, unless @self is running or has a failure. Then it stores the
 * route in @pilot or the failure in @self, and calls @callback with @data. Reset @self before
 * freeing @pilot or @data. */
void gw_route_runner_start (GwRouteRunner *self, GwPreparedProgram *program, GwPilot *pilot,
                            const GwBoard *board, GwRouteCallback callback, void *data);

/* Cancels any run of @self, whose callback is then never called, and frees its failure. */
void gw_route_runner_reset (GwRouteRunner *self);
