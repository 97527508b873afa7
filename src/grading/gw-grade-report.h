/* A class's results as a whole. Each function takes an array of GwGradingResult. */

#pragma once

#include "grading/gw-batch-grader.h"

uint32_t gw_grade_report_count (const GPtrArray *results, GwGrade grade);

/* Returns a new line that counts the results of each kind and grade. */
char *gw_grade_report_summarize (const GPtrArray *results);

/* Returns new CSV text, in which a spreadsheet takes no cell for a formula. */
char *gw_grade_report_write_csv (const GPtrArray *results);
