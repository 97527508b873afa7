/* Grades one list of cells against the search of one problem. */

#pragma once

#include "grading/gw-answer-analysis.h"

/* Reuse one for a class: it caches its searches. Use it from one thread at a time. */
typedef struct GwGrader GwGrader;

/* Returns a new grader for a copy of @problem. If @problem has a mistake, the run with that
 * mistake is the correct answer. With @strict_order, only its own neighbor order is correct. */
GwGrader *gw_grader_new (const GwProblem *problem, bool strict_order);
void gw_grader_free (GwGrader *self);

/* Grades @answer as @kind: dequeues, a path, or either. The caller clears the result. */
GwAnswerAnalysis gw_grader_grade_answer (GwGrader *self, GwCellList answer, GwAnswerKind kind);

/* Returns the static, translated reason why @self leaves an answer with may_be_variant ungraded. */
const char *gw_grader_explain_variants (const GwGrader *self);

/* Returns the problem of @self, which keeps the reference. */
const GwProblem *gw_grader_get_problem (const GwGrader *self);

/* Returns the problem of @self with an algorithm that finds shortest paths. @self keeps the
 * reference. */
GwProblem *gw_grader_get_optimal_problem (GwGrader *self);

/* Returns the length of its path, in cost if the algorithm uses costs, or GW_UNREACHABLE. */
GwCost gw_grader_get_min_length (GwGrader *self);

/* Returns the trace of gw_problem_new_flood(). @self keeps the reference. */
GwSearchTrace *gw_grader_get_flood (GwGrader *self);

/* Returns the first mistake that finds a path of @length in some neighbor order. */
GwMistake gw_grader_find_length_mistake (GwGrader *self, double length);

/* Returns the first start of the problem of @self, or the first cell of its first component. */
GwCell gw_grader_get_first_cell (const GwGrader *self);

/* Whether a list of dequeues may begin with @cell. */
bool gw_grader_is_root (const GwGrader *self, GwCell cell);

/* Whether @answer goes by legal moves from a start to a goal, or the other way. */
bool gw_cell_list_is_complete_path (GwCellList answer, const GwProblem *problem);

/* Returns the length of the legal path @answer in its forward direction, as the search of @problem
 * measures it. */
GwCost gw_cell_list_measure_path (GwCellList answer, const GwProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGrader, gw_grader_free)
