#include "formats/text/gw-grid-region.h"

#include <glib/gi18n.h>

bool
gw_grid_region_check_row_lengths (const GwGridRegion *self, GError **error)
{
  const GwTokenRow *first = gw_grid_region_get_row (self, 0);

  for (int32_t i = 1; i < self->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (self, i);

    if (row->length != first->length)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("The rows differ in length: %d on line %u, but %d on line %u."),
                           first->length, first->line, row->length, row->line);
  }
  return true;
}

void
gw_grid_region_trim_blank_rows (GwGridRegion *self)
{
  for (; self->row_count > 1 && gw_grid_region_get_row (self, 0)->length == 0; self->row_count--)
    self->first_row++;
  while (self->row_count > 1 && gw_grid_region_get_row (self, self->row_count - 1)->length == 0)
    self->row_count--;
}
