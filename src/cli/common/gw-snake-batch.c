#include "cli/common/gw-snake-batch.h"

#include <glib/gi18n.h>
#include <malloc.h>

/* Each thread reserves 8 MiB of address space for its stack, and each of malloc's arenas
 * 64 MiB. These limits keep the sum near 1 GiB, for machines that cap it. */
constexpr int MAX_THREADS = 64;
constexpr int MAX_ARENAS = 8;

constexpr int JOBS_PER_THREAD = 4;
/* A game on a small board takes less time than waking a thread, so a job holds several. */
constexpr int SMALL_BOARD_CELLS = 144;
constexpr int SMALL_GAMES_PER_JOB = 16;
constexpr int64_t PROGRESS_INTERVAL = 100 * G_TIME_SPAN_MILLISECOND;

typedef struct {
  GwGameSetup setup; /* Of the first game. */
  uint32_t n_games;
  uint32_t consumed_count;
  gint length;  /* Atomic: of the snake that is playing. */
  bool is_done; /* Guarded by the batch's mutex. */
  GwGameRecord games[];
} Job;

struct GwSnakeBatch {
  GwSnakeBatchConfig config;
  GThreadPool *pool;
  GQueue jobs; /* In the order of their seeds. */
  uint32_t max_jobs;
  uint32_t queued_game_count;
  GCancellable *cancellable;
  GMutex mutex;
  GCond job_done;
};

static void
append_cell (GArray *cells, const GwBoard *board, GwCellIndex index)
{
  const GwCell cell = gw_grid_index_to_cell (&board->shape, index);

  g_array_append_val (cells, cell);
}

static void
begin_record (GwGameRecord *record)
{
  const GwBoard *board = &record->game.board;

  record->body = g_array_new (FALSE, FALSE, sizeof (GwCell));
  record->food = g_array_new (FALSE, FALSE, sizeof (GwCell));
  record->move_string = g_string_new (nullptr);
  for (uint32_t i = 0; i < board->length; i++)
    append_cell (record->body, board, gw_board_get_segment (board, i));
  append_cell (record->food, board, board->food);
}

static void
record_move (GwGameRecord *record)
{
  const GwGame *game = &record->game;

  g_string_append_c (record->move_string, gw_direction_get_letter (game->heading));
  if (game->ate && game->result == GW_GAME_PLAYING)
    append_cell (record->food, &game->board, game->board.food);
}

/* Runs the program on the board of @record, and stores the route in @pilot or the failure in
 * @record. */
static void
request_route (GwSnakeBatch *self, GwPilot *pilot, GwGameRecord *record)
{
  g_autoptr (GwRoute) route =
    gw_route_request (self->config.program, &record->game.board, self->cancellable);

  if (route->cause == GW_FAILURE_NONE)
    gw_pilot_set_route (pilot, g_steal_pointer (&route->path));
  else
    record->failure = g_steal_pointer (&route);
}

/* Lets a new pilot of @kind play until the game ends, it fails, or the snake has @max_length. */
static void
run_pilot (GwSnakeBatch *self, Job *job, GwPilotKind kind, uint32_t max_length,
           GwGameRecord *record)
{
  GwGame *game = &record->game;
  g_autoptr (GwPilot) pilot = gw_pilot_new (kind, game->setup.row_count, game->setup.column_count);

  while (game->result == GW_GAME_PLAYING && game->board.length < max_length &&
         record->failure == nullptr && !g_cancellable_is_cancelled (self->cancellable)) {
    const GwPlan *plan = gw_pilot_try_decide (pilot, &game->board);

    if (plan->reason == GW_REASON_PENDING) {
      if (kind == GW_PILOT_PROGRAM)
        request_route (self, pilot, record);
      continue;
    }
    gw_game_move (game, plan->move, GW_SOURCE_PILOT);
    if (self->config.keeps_records)
      record_move (record);
    if (game->ate)
      g_atomic_int_set (&job->length, (gint) game->board.length);
  }
}

static void
play_game (GwSnakeBatch *self, Job *job, GwGameSetup setup, GwGameRecord *record)
{
  const gint64 start_time = g_get_monotonic_time ();
  const GwHandover handover = self->config.handover;

  gw_game_init (&record->game, setup);
  if (self->config.keeps_records)
    begin_record (record);

  if (handover.length > 0)
    run_pilot (self, job, handover.pilot, handover.length, record);
  run_pilot (self, job, self->config.pilot, UINT32_MAX, record);
  record->seconds = (double) (g_get_monotonic_time () - start_time) / G_USEC_PER_SEC;
}

static void
run_job (gpointer job_data, gpointer batch_data)
{
  GwSnakeBatch *self = batch_data;
  Job *job = job_data;
  GwGameSetup setup = job->setup;

  for (uint32_t i = 0; i < job->n_games; i++, setup.seed++)
    play_game (self, job, setup, &job->games[i]);

  g_mutex_lock (&self->mutex);
  job->is_done = true;
  g_cond_signal (&self->job_done);
  g_mutex_unlock (&self->mutex);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  for (uint32_t i = 0; i < job->n_games; i++)
    g_clear_pointer (&job->games[i].failure, gw_route_free);
  for (uint32_t i = 0; i < job->n_games && job->games[i].move_string != nullptr; i++) {
    g_array_unref (job->games[i].body);
    g_array_unref (job->games[i].food);
    g_string_free (job->games[i].move_string, TRUE);
  }
  g_free (job);
}

static void
queue_jobs (GwSnakeBatch *self)
{
  const GwSnakeBatchConfig *config = &self->config;
  const bool are_games_short =
    config->pilot != GW_PILOT_PROGRAM &&
    config->setup.row_count * config->setup.column_count <= SMALL_BOARD_CELLS;
  const uint32_t games_per_job = are_games_short ? SMALL_GAMES_PER_JOB : 1;

  while (self->jobs.length < self->max_jobs && self->queued_game_count < config->n_games) {
    const uint32_t n_games = MIN (games_per_job, config->n_games - self->queued_game_count);
    Job *job = g_malloc0 (sizeof (Job) + n_games * sizeof (GwGameRecord));

    job->setup = config->setup;
    job->setup.seed += self->queued_game_count;
    job->n_games = n_games;
    self->queued_game_count += n_games;
    g_queue_push_tail (&self->jobs, job);
    g_thread_pool_push (self->pool, job, nullptr);
  }
}

GwSnakeBatch *
gw_snake_batch_new (GwSnakeBatchConfig config, GError **error)
{
  const uint32_t core_count = MIN (g_get_num_processors (), MAX_THREADS);
  const uint32_t thread_count = MIN (core_count, config.n_games);
  g_autoptr (GwSnakeBatch) self = g_new0 (GwSnakeBatch, 1);
  GError *pool_error = nullptr;

#ifdef M_ARENA_MAX
  mallopt (M_ARENA_MAX, MAX_ARENAS);
#endif
  self->config = config;
  self->cancellable = g_cancellable_new ();
  self->max_jobs = JOBS_PER_THREAD * thread_count;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->job_done);
  self->pool = g_thread_pool_new (run_job, self, (gint) thread_count, TRUE, &pool_error);
  if (pool_error != nullptr) {
    g_propagate_error (error, pool_error);
    return nullptr;
  }
  queue_jobs (self);
  return g_steal_pointer (&self);
}

void
gw_snake_batch_free (GwSnakeBatch *self)
{
  g_cancellable_cancel (self->cancellable);
  if (self->pool != nullptr)
    g_thread_pool_free (self->pool, TRUE, TRUE);
  g_queue_clear_full (&self->jobs, free_job);
  g_object_unref (self->cancellable);
  g_cond_clear (&self->job_done);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

/* Waits up to PROGRESS_INTERVAL. Returns whether @job is done. */
static bool
wait_for_job (GwSnakeBatch *self, const Job *job)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (!job->is_done)
    g_cond_wait_until (&self->job_done, &self->mutex, g_get_monotonic_time () + PROGRESS_INTERVAL);
  return job->is_done;
}

const GwGameRecord *
gw_snake_batch_wait_next (GwSnakeBatch *self, GwProgressLine *progress)
{
  Job *job = g_queue_peek_head (&self->jobs);

  if (job != nullptr && job->consumed_count == job->n_games) {
    free_job (g_queue_pop_head (&self->jobs));
    queue_jobs (self);
    job = g_queue_peek_head (&self->jobs);
  }
  if (job == nullptr)
    return nullptr;

  while (!wait_for_job (self, job))
    gw_progress_line_show (progress, _ ("Seed %u: length %d of %d"), job->setup.seed,
                           g_atomic_int_get (&job->length),
                           job->setup.row_count * job->setup.column_count);
  gw_progress_line_hide (progress);
  return &job->games[job->consumed_count++];
}
