/* The options that say how to run a learner's program, and the report of its failure. */

#pragma once

#include "grading/programs/gw-trial.h"

#include <stdio.h>

typedef struct {
  char *timeout;
  char *input;
  char *symbols;
  char *separator;
  GStrv command;
} GwProgramOptions;

/* Adds the options to @context, which stores them in the zero-initialized @self. */
void gw_program_options_add (GwProgramOptions *self, GOptionContext *context);

/* Moves what follows the first "--" in @arguments to the command of @self, which stays nullptr if
 * nothing does. Returns a new array of the arguments before it. */
GStrv gw_program_options_take_command (GwProgramOptions *self, char **arguments);

/* Fills @program, which borrows from @self, and validates it. Cells are in @coordinates. */
[[nodiscard]] bool gw_program_options_build (const GwProgramOptions *self,
                                             GwCoordinateSystem coordinates, GwProgram *program,
                                             GError **error);
void gw_program_options_clear (GwProgramOptions *self);

/* Prints the input, the output and the standard error of @trial to @stream, for people. */
void gw_print_trial (FILE *stream, const GwTrial *trial);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProgramOptions, gw_program_options_clear)
