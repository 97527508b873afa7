/* The difference between two problems. Stores the changed cells, or the whole grid if many cells
 * changed. */

#pragma once

#include "grid/gw-problem.h"

typedef struct GwProblemDiff GwProblemDiff;

/* Returns a new diff that converts @from to @to. */
GwProblemDiff *gw_problem_diff_new (const GwProblem *from, const GwProblem *to);

/* Frees @self. */
void gw_problem_diff_free (GwProblemDiff *self);

/* Applies the diff to @from. Returns a new problem equal to the @to of gw_problem_diff_new(). */
GwProblem *gw_problem_diff_apply (const GwProblemDiff *self, const GwProblem *from);

/* Returns the approximate memory use in bytes. */
size_t gw_problem_diff_get_size (const GwProblemDiff *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProblemDiff, gw_problem_diff_free)
