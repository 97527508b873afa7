/* Draws worksheets and their keys, for a printer, a preview or a PDF. */

#pragma once

#include "worksheet/gw-worksheet-layout.h"

/* Paints @page of @layout, with its background, on @cr, scaled to fit @width × @height and
 * centered. @page is a zero-based index over all sheets. */
void gw_worksheet_paint_page (const GwWorksheetLayout *layout, uint32_t page, cairo_t *cr,
                              double width, double height);

/* Returns new bytes: a PDF of @part of @worksheet_set on @paper. */
GBytes *gw_worksheet_set_make_pdf (const GwWorksheetSet *worksheet_set, GwWorksheetPart part,
                                   GwPaperSize paper);
