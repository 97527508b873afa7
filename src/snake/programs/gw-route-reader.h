/* Reads a path from a program's output. Unlike grading, this accepts any legal path, and ignores
 * whatever else is printed. */

#pragma once

#include "grading/programs/gw-trial.h"

/* Returns a new path from the start to the goal of @trial, or nullptr if its output has none. */
GwPath *gw_trial_read_path (const GwTrial *trial);

/* Returns whether the output of @trial, which has no path, reports that none exists. */
bool gw_trial_reports_no_path (const GwTrial *trial);
