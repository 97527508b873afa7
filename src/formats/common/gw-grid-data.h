/* The contents of a document or a .grid file. */

#pragma once

#include "formats/common/gw-lesson.h"
#include "grid/gw-problem.h"

typedef struct {
  GwProblem *problem;
  GwCoordinateSystem coordinates;
  GwLesson *lesson; /* May be nullptr. */
} GwGridData;

/* Returns a copy of @self with new references. Release it with gw_grid_data_clear(). */
GwGridData gw_grid_data_copy (const GwGridData *self);

/* Unrefs the members of @self and sets them to nullptr. */
void gw_grid_data_clear (GwGridData *self);
/* Returns the borrowed lesson of @self, or nullptr if it is absent or outdated. */
const GwLesson *gw_grid_data_get_current_lesson (const GwGridData *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwGridData, gw_grid_data_clear)
