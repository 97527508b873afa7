/* Recognizes the input of common programming exercises, for the import dialog. */

#pragma once

#include "formats/text/gw-import-report.h"

/* Sets is_exercise, suggested_kind and the suggested roles of @report, which lists the symbols of
 * @text. @grid is the default reading of @text, which must mark no endpoint. */
void gw_exercise_detect (GwStringView text, GwGrid *grid, GwImportReport *report);
