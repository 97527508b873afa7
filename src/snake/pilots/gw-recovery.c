#include "snake/pilots/gw-recovery.h"

#include "snake/game/gw-game.h"
#include "snake/pilots/gw-recovery-search.h"

constexpr uint32_t MAX_DEPTH_PER_CELL = 2;
constexpr uint32_t MAX_SEARCHES_PER_ATTEMPT = 2;
constexpr uint32_t CELLS_PER_RETRY_MOVE = 4;

struct GwRecovery {
  /* An attempt searches for the closest guides in turn, until one search finds a path. */
  GwGuide guides[GW_N_CYCLES]; /* By ascending count of wrong links. */
  uint32_t guide_count;        /* 0 between attempts. */
  uint32_t guide_index;
  GwRecoverySearch *search; /* nullptr once the attempt has ended. */
  GwPath *path;             /* The result of the attempt, or nullptr. */

  /* The retry schedule, which restarts when the snake eats. */
  uint32_t length;
  uint32_t move_count; /* Of the plans made at this length. */
  uint32_t retry_move_count;
  bool has_history;
};

GwRecovery *
gw_recovery_new (void)
{
  return g_new0 (GwRecovery, 1);
}

void
gw_recovery_free (GwRecovery *self)
{
  g_clear_pointer (&self->search, gw_recovery_search_free);
  g_free (self->path);
  g_free (self);
}

/* Returns the depth limit that leaves enough moves to eat before the game stalls: one traversal of
 * the board, or two if both sides are odd. */
static uint32_t
get_max_depth (const GwRecovery *self, const GwBoard *board)
{
  const uint32_t cell_count = gw_board_count_cells (board);
  const uint32_t budget = (GW_GAME_STALL_FACTOR - 1 - cell_count % 2) * cell_count;

  return MIN (MAX_DEPTH_PER_CELL * cell_count, budget - MIN (budget, self->move_count));
}

static void
start_search (GwRecovery *self, const GwBoard *board)
{
  self->search = gw_recovery_search_new (board, self->guides[self->guide_index].exits,
                                         get_max_depth (self, board));
}

static void
start_attempt (GwRecovery *self, const GwBoard *board, const GwGuide *guides, uint32_t guide_count)
{
  uint32_t wrong_link_counts[GW_N_CYCLES];

  g_assert (guide_count > 0 && guide_count <= GW_N_CYCLES);

  for (uint32_t i = 0; i < guide_count; i++) {
    const uint32_t wrong_link_count = gw_count_wrong_links (board, guides[i].exits);
    uint32_t index = i;

    for (; index > 0 && wrong_link_counts[index - 1] > wrong_link_count; index--) {
      wrong_link_counts[index] = wrong_link_counts[index - 1];
      self->guides[index] = self->guides[index - 1];
    }
    wrong_link_counts[index] = wrong_link_count;
    self->guides[index] = guides[i];
  }
  self->guide_count = MIN (guide_count, MAX_SEARCHES_PER_ATTEMPT);
  self->guide_index = 0;
  start_search (self, board);
}

bool
gw_recovery_step (GwRecovery *self, const GwBoard *board)
{
  if (self->search != nullptr && !gw_recovery_search_step (self->search)) {
    self->path = gw_recovery_search_build_path (self->search);
    g_clear_pointer (&self->search, gw_recovery_search_free);
    if (self->path == nullptr && ++self->guide_index < self->guide_count)
      start_search (self, board);
  }
  return self->search != nullptr;
}

void
gw_recovery_make_plan (GwPlanner *planner, const GwBoard *board, const GwGuide *guides,
                       uint32_t guide_count)
{
  GwRecovery *self = planner->recovery;

  if (board->length != self->length)
    *self = (GwRecovery){ .length = board->length };
  self->has_history = self->move_count > 0;

  if (self->guide_count > 0) {
    self->guide_count = 0;
    self->retry_move_count = self->move_count + gw_board_count_cells (board) / CELLS_PER_RETRY_MOVE;
  } else if (self->move_count >= self->retry_move_count && get_max_depth (self, board) > 0) {
    start_attempt (self, board, guides, guide_count);
  }

  if (self->search != nullptr) {
    gw_planner_set_pending (planner, board);
  } else if (self->path != nullptr) {
    gw_planner_set_path (planner, g_steal_pointer (&self->path), GW_REASON_RECOVERY_PATH);
    planner->plan.guide = self->guides[self->guide_index];
  } else {
    gw_pilot_careful_make_plan (planner, board);
  }
  planner->plan.guarantee = GW_GUARANTEE_SUSPENDED;
  self->move_count += planner->plan.path->move_count;
}

bool
gw_recovery_has_history (const GwRecovery *self, const GwBoard *board)
{
  return self->has_history && self->length == board->length;
}
