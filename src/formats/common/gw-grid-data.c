#include "formats/common/gw-grid-data.h"

GwGridData
gw_grid_data_copy (const GwGridData *self)
{
  return (GwGridData){
    .problem = self->problem != nullptr ? gw_problem_ref (self->problem) : nullptr,
    .coordinates = self->coordinates,
    .lesson = self->lesson != nullptr ? gw_lesson_ref (self->lesson) : nullptr,
  };
}

void
gw_grid_data_clear (GwGridData *self)
{
  g_clear_pointer (&self->problem, gw_problem_unref);
  g_clear_pointer (&self->lesson, gw_lesson_unref);
}

const GwLesson *
gw_grid_data_get_current_lesson (const GwGridData *self)
{
  return self->lesson != nullptr && !gw_lesson_is_outdated (self->lesson) ? self->lesson : nullptr;
}
