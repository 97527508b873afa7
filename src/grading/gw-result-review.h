/* A graded answer beside the correct one, at the current step of a search player. */

#pragma once

#include "grading/gw-batch-grader.h"
#include "playback/gw-search-player.h"

typedef enum {
  GW_REVIEW_CORRECT, /* Only the search is shown. */
  GW_REVIEW_DEQUEUES,
  GW_REVIEW_PATH,
  GW_REVIEW_CELL_SET, /* The marked cells of a drawing, which do not form one path. */
  GW_REVIEW_DISTANCES,
  GW_REVIEW_OUTPUT, /* Text, beside the search. */
} GwReviewMode;

typedef enum {
  GW_REVIEW_SIDE_ACTUAL,
  GW_REVIEW_SIDE_EXPECTED,
} GwReviewSide;

constexpr int GW_N_REVIEW_SIDES = GW_REVIEW_SIDE_EXPECTED + 1;

/* What one side shows at the current step. It borrows its pointers from the review. */
typedef struct {
  const GwProblem *problem;
  const GwCell *cells;
  uint32_t cell_count;
  const double *distances; /* Nullable. By GwCellIndex; NAN for a cell without a number. */
  bool has_marked_cell;
  GwCell marked_cell; /* Where the sides first differ. */
} GwReviewFrame;

typedef struct GwReview GwReview;

/* Each replaces the document of @player with the reference search, and returns a new review that
 * references its arguments. The first is for the graded @result. The second shows a copy of
 * @output beside the search of @problem, in @coordinates. */
GwReview *gw_review_new (GwSearchPlayer *player, GwGradingResult *result);
GwReview *gw_review_new_for_output (GwSearchPlayer *player, GwProblem *problem,
                                    GwCoordinateSystem coordinates, const char *output);
void gw_review_free (GwReview *self);

/* Once the reference search is complete, moves the player to the first difference. Call it when
 * the player changes. Returns whether @self has frames. */
bool gw_review_load (GwReview *self);

GwReviewMode gw_review_get_mode (const GwReview *self);

/* Returns the text of GW_REVIEW_OUTPUT, which @self owns, or nullptr in any other mode. */
const char *gw_review_get_output (const GwReview *self);

/* Returns what @side of the loaded @self shows. */
GwReviewFrame gw_review_get_frame (const GwReview *self, GwReviewSide side);

/* Returns a new, translated description of the current step of @side of the loaded @self. */
char *gw_review_describe_step (const GwReview *self, GwReviewSide side);
