/* Runs a command within limits, and leaves none of its processes behind. This is not a sandbox: the
 * command has the user's rights. */

#pragma once

#include <gio/gio.h>
#include <stdint.h>

constexpr size_t GW_MAX_OUTPUT_MIB = 16;
constexpr size_t GW_MAX_MEMORY_MIB = 1024;
constexpr uint32_t GW_MAX_PROCESS_COUNT = 128;

/* It borrows its pointers. */
typedef struct {
  const char *const *arguments; /* The program first. No shell reads them. */
  const char *directory;        /* Nullable: the working directory. */
  const char *temp_directory;   /* Nullable: the value of TMPDIR. */
  double timeout_seconds;
} GwCommand;

typedef enum {
  GW_PROCESS_SUCCEEDED,
  GW_PROCESS_FAILED, /* With an exit status other than 0, or by a signal. */
  GW_PROCESS_TIMEOUT,
  GW_PROCESS_MEMORY_LIMIT,
  GW_PROCESS_COUNT_LIMIT,
  GW_PROCESS_OUTPUT_LIMIT,
} GwProcessOutcome;

typedef struct {
  GwProcessOutcome outcome;
  int exit_status;
  int signal_number; /* The signal that ended it, or 0. */
  bool has_read_input;
  GBytes *output;
  GBytes *error_output;
} GwProcessResult;

/* Runs @command with @input as its standard input, and blocks until it and all its descendants have
 * ended. Fills @result, which the caller clears. Fails if @command cannot start, or if the nullable
 * @cancellable is cancelled. Any thread may call it. */
[[nodiscard]] bool gw_process_run (const GwCommand *command, const char *input,
                                   GCancellable *cancellable, GwProcessResult *result,
                                   GError **error);
void gw_process_result_clear (GwProcessResult *self);

/* Returns a new, translated sentence about how @self ended, or nullptr if it succeeded. @command is
 * the one that ran. */
char *gw_process_result_describe (const GwProcessResult *self, const GwCommand *command);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProcessResult, gw_process_result_clear)
