/* The answer of a learner's program for one snake board. */

#pragma once

#include "grading/programs/gw-trial.h"
#include "snake/game/gw-board.h"

typedef struct {
  GwPath *path;      /* From the head to the food. nullptr after "no path" or a failure. */
  char *explanation; /* Of the failure, translated. nullptr unless the program failed. */
  GwTrial *trial;    /* nullptr if the program could not start, or was cancelled. */
  GwFailureCause cause;
} GwRoute;

/* Runs @program on @board, with the head as the start, the food as the goal and the body as walls.
 * Blocks until it ends or the nullable @cancellable is cancelled. Returns a new route. Any thread
 * may call it. */
GwRoute *gw_route_request (const GwProgram *program, const GwBoard *board,
                           GCancellable *cancellable);

/* Frees @self and its fields. */
void gw_route_free (GwRoute *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRoute, gw_route_free)
