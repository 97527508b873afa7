/* Plays seeded games on a thread pool and returns them in seed order. The job queue is bounded, so
 * memory use is independent of the game count. */

#pragma once

#include "cli/common/gw-progress-line.h"
#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"
#include "snake/programs/gw-route.h"

/* Another pilot plays first, while the snake is shorter than @length. */
typedef struct {
  GwPilotKind pilot;
  uint32_t length; /* 0 for no handover. */
} GwHandover;

typedef struct {
  GwPilotKind pilot;
  const GwProgram *program; /* Borrowed. Only for GW_PILOT_PROGRAM. */
  GwHandover handover;
  GwGameSetup setup; /* Of the first game. */
  uint32_t n_games;
  bool keeps_records;
} GwSnakeBatchConfig;

typedef struct {
  GwGame game;
  double seconds;
  GwRoute *failure; /* Nullable: the run of the program that interrupted the game. */

  /* Replay data; nullptr unless keeps_records is set. */
  GArray *body; /* Of GwCell, as is the food. */
  GArray *food;
  GString *move_string;
} GwGameRecord;

typedef struct GwSnakeBatch GwSnakeBatch;

/* Returns a new batch that starts playing the games of @config. Fails if thread creation fails. */
[[nodiscard]] GwSnakeBatch *gw_snake_batch_new (GwSnakeBatchConfig config, GError **error);

/* Cancels the remaining games, joins the threads and frees @self. */
void gw_snake_batch_free (GwSnakeBatch *self);

/* Waits for the next game, updating @progress. Returns nullptr after the last. The result is
 * borrowed and valid until the next call. */
const GwGameRecord *gw_snake_batch_wait_next (GwSnakeBatch *self, GwProgressLine *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSnakeBatch, gw_snake_batch_free)
