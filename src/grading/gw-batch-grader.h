/* Grades learners' files, each against its own grid. Use it from one thread at a time. */

#pragma once

#include "formats/common/gw-grid-data.h"
#include "grading/answers/gw-answer.h"

#include <gio/gio.h>

typedef enum {
  GW_GRADE_CORRECT,
  GW_GRADE_INCORRECT,
  GW_GRADE_UNGRADED, /* It could not be read, or has no grid. */
} GwGrade;

constexpr int GW_N_GRADES = GW_GRADE_UNGRADED + 1;

/* Ref-counted. Its strings are plain text. */
typedef struct {
  char *name;
  char *code; /* Of its grid, or nullptr. */
  GwGrade grade;
  char *verdict;
  char *explanation;
  GwAnswerAnalysis analysis;      /* All zero if it is ungraded. */
  GwCoordinateSystem coordinates; /* Those that the answer uses. */
} GwGradingResult;

GwGradingResult *gw_grading_result_ref (GwGradingResult *self);
void gw_grading_result_unref (GwGradingResult *self);

/* Loads @file into @grid_data, which the batch grader clears. */
typedef bool (*GwGridLoader) (GFile *file, gpointer data, GwGridData *grid_data, GError **error);

typedef struct GwBatchGrader GwBatchGrader;

/* Returns a grader of every answer against @grid_data, without its mistake. */
GwBatchGrader *gw_batch_grader_new (const GwGridData *grid_data, GwGradingOptions options);

/* Returns a grader of each answer against the CODE.grid in @directory whose code is in the
 * answer's path, including that grid's mistake. Fails if there is no such file. Borrows @data. */
GwBatchGrader *gw_batch_grader_new_for_directory (GFile *directory, GwGradingOptions options,
                                                  GwGridLoader load, gpointer data, GError **error);

/* Grades each answer whose path has the code of @grid_data against it, including its mistake. */
GwBatchGrader *gw_batch_grader_new_for_code (const GwGridData *grid_data, GwGradingOptions options);
void gw_batch_grader_free (GwBatchGrader *self);

/* Whether @path has the code of any grid. */
bool gw_batch_grader_matches_code (const GwBatchGrader *self, const char *path);

/* Each returns a new result, which is ungraded on any failure. @name may be in any encoding. */
GwGradingResult *gw_batch_grader_grade_file (GwBatchGrader *self, GFile *file, const char *name);
GwGradingResult *gw_batch_grader_grade_stream (GwBatchGrader *self, GInputStream *stream,
                                               const char *name);

/* Call once on @results, the GwGradingResult of every answer in a batch. Unless the options give
 * the kind, an answer that is correct only as the less common kind becomes ungraded. */
void gw_batch_grader_finish_batch (const GwBatchGrader *self, GPtrArray *results);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGradingResult, gw_grading_result_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBatchGrader, gw_batch_grader_free)
