/* The page geometry of a worksheet, in points. */

#pragma once

#include "render/gw-viewport.h"
#include "worksheet/gw-worksheet-strings.h"

constexpr double GW_TABLE_HEADING_HEIGHT = 18.0;

typedef enum {
  GW_PAPER_A4,
  GW_PAPER_LETTER,
} GwPaperSize;

typedef enum {
  GW_WORKSHEET_PART_SHEETS,
  GW_WORKSHEET_PART_KEY,
} GwWorksheetPart;

/* Independent of text metrics, so pagination is the same for every surface and language. */
typedef struct {
  const GwWorksheetSet *worksheet_set;
  GwWorksheetPart part;
  double width; /* Of the paper. */
  double height;
  uint32_t pages_per_sheet;

  GwRectangle header;
  GwRectangle grid; /* On a sheet's first page, as is @rules_area. */
  GwRectangle rules_area;
  GwRectangle path; /* On its last page. */
  GwRectangle footer;

  double row_height;
  uint32_t n_columns;
  double edges[GW_N_COLUMNS + 1];
} GwWorksheetLayout;

/* The part of the table that is on one page. */
typedef struct {
  double top;
  uint32_t first_step;
  uint32_t n_rows;
} GwTablePage;

/* Returns the layout of @part on @paper. It borrows @worksheet_set. */
GwWorksheetLayout gw_worksheet_layout_make (const GwWorksheetSet *worksheet_set,
                                            GwWorksheetPart part, GwPaperSize paper);

/* Returns the table rows that fill @page, a zero-based index within one sheet. */
GwTablePage gw_worksheet_layout_get_table_page (const GwWorksheetLayout *self, uint32_t page);

/* Returns the total page count of all sheets. */
static inline uint32_t
gw_worksheet_layout_count_pages (const GwWorksheetLayout *self)
{
  return self->pages_per_sheet * self->worksheet_set->length;
}
