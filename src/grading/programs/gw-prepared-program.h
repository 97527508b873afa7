/* A learner's program, compiled and ready to run. It is immutable, and any thread may use it.
 * The last reference removes its temporary directory. */

#pragma once

#include "grading/programs/gw-trial.h"

#define GW_TYPE_PREPARED_PROGRAM (gw_prepared_program_get_type ())
G_DECLARE_FINAL_TYPE (GwPreparedProgram, gw_prepared_program, GW, PREPARED_PROGRAM, GObject)

/* It borrows its strings. Commands are split as a shell would split them, but no shell runs. */
typedef struct {
  const char *source_path;     /* Nullable. If set, the commands run in a temporary directory;
                                * otherwise, in the home directory. */
  const char *compile_command; /* Nullable, or empty. */
  const char *run_command;
  GwInputFormat input_format;
  double timeout_seconds;
} GwProgramSpec;

/* Returns a new program with a copy of @spec, and runs nothing. Fails if a command is malformed. */
GwPreparedProgram *gw_prepared_program_new (const GwProgramSpec *spec, GError **error);

/* Runs the compile command of @self, if it has one, and blocks. Call it once, before @self is
 * shared. Fails if the compiler cannot start or the nullable @cancellable is cancelled. Also fails
 * if the compiler does, and then sets @compiler_output to a new string. */
[[nodiscard]] bool gw_prepared_program_compile (GwPreparedProgram *self, GCancellable *cancellable,
                                                char **compiler_output, GError **error);

/* Returns the command and input format of @self, which owns them. */
const GwProgram *gw_prepared_program_get_program (GwPreparedProgram *self);
