#include "io/gw-process.h"

#include "io/gw-process-supervisor.h"

#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>

static constexpr size_t MIB = (size_t) 1024 * 1024;
static constexpr int64_t USAGE_INTERVAL = 25 * G_TIME_SPAN_MILLISECOND;

enum {
  OUTPUT,
  ERROR_OUTPUT,
  INPUT,
  POLL_COUNT
};

/* A running command. The descriptor of a finished stream is -1. */
typedef struct {
  GSubprocess *process;
  GPid supervisor;
  GPollFD streams[POLL_COUNT];
  GByteArray *outputs[2];
  const char *input; /* The part that is not yet written. */
} RunningProcess;

static void
write_input (RunningProcess *self)
{
  const ssize_t length = write (self->streams[INPUT].fd, self->input, strlen (self->input));

  self->input += MAX (length, 0);
  if (*self->input == '\0') {
    close (self->streams[INPUT].fd);
    self->streams[INPUT].fd = -1;
  }
}

static void
read_output (RunningProcess *self, int index)
{
  uint8_t buffer[65536];
  const ssize_t length = read (self->streams[index].fd, buffer, sizeof buffer);

  if (length > 0)
    g_byte_array_append (self->outputs[index], buffer, (guint) length);
  else if (length == 0 || errno != EINTR)
    self->streams[index].fd = -1;
}

static GwProcessOutcome
check_usage (const RunningProcess *self)
{
  const GwResourceUsage usage = gw_supervisor_measure_usage (self->supervisor);

  if (usage.process_count > GW_MAX_PROCESS_COUNT)
    return GW_PROCESS_COUNT_LIMIT;
  return usage.resident_bytes > GW_MAX_MEMORY_MIB * MIB ? GW_PROCESS_MEMORY_LIMIT
                                                        : GW_PROCESS_SUCCEEDED;
}

/* Transfers data until the outputs end or @cancellable is cancelled. Returns the exceeded limit, or
 * GW_PROCESS_SUCCEEDED. */
static GwProcessOutcome
transfer_data (RunningProcess *self, double timeout_seconds, GCancellable *cancellable)
{
  int64_t now = g_get_monotonic_time ();
  const int64_t deadline = now + (int64_t) (timeout_seconds * G_USEC_PER_SEC);
  int64_t next_usage_check_time = now + USAGE_INTERVAL;
  GwProcessOutcome outcome = GW_PROCESS_SUCCEEDED;

  while (outcome == GW_PROCESS_SUCCEEDED &&
         (self->streams[OUTPUT].fd >= 0 || self->streams[ERROR_OUTPUT].fd >= 0)) {
    if (now >= deadline || g_cancellable_is_cancelled (cancellable))
      return GW_PROCESS_TIMEOUT;

    const int ready_count =
      g_poll (self->streams, POLL_COUNT,
              1 + (int) ((MIN (deadline, next_usage_check_time) - now) / G_TIME_SPAN_MILLISECOND));

    for (int i = 0; i < POLL_COUNT && ready_count > 0; i++) {
      if (self->streams[i].revents != 0 && i == INPUT)
        write_input (self);
      else if (self->streams[i].revents != 0)
        read_output (self, i);
    }

    now = g_get_monotonic_time ();
    if (self->outputs[OUTPUT]->len + self->outputs[ERROR_OUTPUT]->len > GW_MAX_OUTPUT_MIB * MIB)
      return GW_PROCESS_OUTPUT_LIMIT;
    if (now >= next_usage_check_time) {
      outcome = check_usage (self);
      next_usage_check_time = now + USAGE_INTERVAL;
    }
  }
  return outcome;
}

/* Returns the new supervisor of @command, which reads from a duplicate of @input_descriptor. */
static GSubprocess *
spawn_supervisor (const GwCommand *command, int input_descriptor, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);

  g_subprocess_launcher_take_stdin_fd (launcher, fcntl (input_descriptor, F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_set_cwd (launcher, command->directory);
  if (command->temp_directory != nullptr)
    g_subprocess_launcher_setenv (launcher, "TMPDIR", command->temp_directory, TRUE);
  g_subprocess_launcher_set_child_setup (launcher, gw_supervisor_start, GINT_TO_POINTER (getpid ()),
                                         nullptr);
  return g_subprocess_launcher_spawnv (launcher, command->arguments, error);
}

static GPollFD
create_poll_fd (GInputStream *stream)
{
  return (GPollFD){ g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)), G_IO_IN, 0 };
}

/* Stops @self unless it ended within its limits, and returns its result. */
static GwProcessResult
finish_run (RunningProcess *self, GwProcessOutcome outcome)
{
  GwProcessResult result = { outcome, .output = g_byte_array_free_to_bytes (self->outputs[OUTPUT]),
                             .error_output =
                               g_byte_array_free_to_bytes (self->outputs[ERROR_OUTPUT]) };

  if (outcome != GW_PROCESS_SUCCEEDED)
    g_subprocess_send_signal (self->process, SIGTERM);
  g_subprocess_wait (self->process, nullptr, nullptr);

  if (g_subprocess_get_if_signaled (self->process))
    result.signal_number = g_subprocess_get_term_sig (self->process);
  else
    result.exit_status = g_subprocess_get_exit_status (self->process);
  if (outcome == GW_PROCESS_SUCCEEDED && !g_subprocess_get_successful (self->process))
    result.outcome = GW_PROCESS_FAILED;
  return result;
}

bool
gw_process_run (const GwCommand *command, const char *input, GCancellable *cancellable,
                GwProcessResult *result, GError **error)
{
  g_autoptr (GSubprocess) process = nullptr;
  int unread_count = 0;
  int input_pipe[2];

  /* The read end stays open here too, so that a write cannot raise SIGPIPE. */
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !g_unix_open_pipe (input_pipe, FD_CLOEXEC, error))
    return false;
  g_unix_set_fd_nonblocking (input_pipe[1], TRUE, nullptr);

  process = spawn_supervisor (command, input_pipe[0], error);
  if (process != nullptr) {
    const char *identifier = g_subprocess_get_identifier (process);
    RunningProcess run = {
      process,
      identifier != nullptr ? (GPid) g_ascii_strtoll (identifier, nullptr, 10) : -1,
      { create_poll_fd (g_subprocess_get_stdout_pipe (process)),
        create_poll_fd (g_subprocess_get_stderr_pipe (process)),
        { input_pipe[1], G_IO_OUT, 0 } },
      { g_byte_array_new (), g_byte_array_new () },
      input,
    };

    *result = finish_run (&run, transfer_data (&run, command->timeout_seconds, cancellable));
    ioctl (input_pipe[0], FIONREAD, &unread_count);
    result->has_read_input = unread_count < run.input - input;
    input_pipe[1] = run.streams[INPUT].fd;
  }

  close (input_pipe[0]);
  if (input_pipe[1] >= 0)
    close (input_pipe[1]);
  return process != nullptr && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
gw_process_result_clear (GwProcessResult *self)
{
  g_clear_pointer (&self->output, g_bytes_unref);
  g_clear_pointer (&self->error_output, g_bytes_unref);
}

char *
gw_process_result_describe (const GwProcessResult *self, const GwCommand *command)
{
  switch (self->outcome) {
  case GW_PROCESS_FAILED:
    return self->signal_number != 0
             ? g_strdup_printf (_ ("The program crashed: %s."), g_strsignal (self->signal_number))
             : g_strdup_printf (_ ("The program failed with exit status %d."), self->exit_status);
  case GW_PROCESS_TIMEOUT:
    return g_strdup_printf (_ ("The program was still running after %g s."),
                            command->timeout_seconds);
  case GW_PROCESS_MEMORY_LIMIT:
    return g_strdup_printf (_ ("The program used more than %zu MiB of memory."), GW_MAX_MEMORY_MIB);
  case GW_PROCESS_COUNT_LIMIT:
    return g_strdup_printf (_ ("The program started more than %u processes."),
                            GW_MAX_PROCESS_COUNT);
  case GW_PROCESS_OUTPUT_LIMIT:
    return g_strdup_printf (_ ("The program printed more than %zu MiB."), GW_MAX_OUTPUT_MIB);
  default:
    return nullptr;
  }
}
