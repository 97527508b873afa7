/* The supervisor is a fork of a threaded process, so it calls only async-signal-safe functions. */

#include "io/gw-process-supervisor.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Kills each child of this process. As a subreaper it adopts those that left the process group. */
static void
kill_children (void)
{
  char child_ids[4096];
  const int fd = open ("/proc/thread-self/children", O_RDONLY);
  const ssize_t length = fd >= 0 ? read (fd, child_ids, sizeof child_ids) : 0;
  pid_t child = 0;

  for (ssize_t i = 0; i < length; i++) {
    if (child_ids[i] == ' ' && child > 0)
      kill (child, SIGKILL);
    child = child_ids[i] == ' ' ? 0 : 10 * child + (child_ids[i] - '0');
  }
  if (fd >= 0)
    close (fd);
}

/* Waits until @program has ended or SIGTERM arrives. @signals are blocked. The program stays a
 * zombie, so that its ID cannot be reused before its group is killed. */
static void
wait_for_exit (pid_t program, const sigset_t *signals)
{
  siginfo_t info = {};

  while (waitid (P_PID, (id_t) program, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         info.si_pid == 0 && sigwaitinfo (signals, nullptr) != SIGTERM)
    continue;
}

[[noreturn]] static void
supervise_program (pid_t program, const sigset_t *signals)
{
  constexpr int MAX_RETRY_COUNT = 1000;
  const struct timespec retry_delay = { .tv_nsec = 1'000'000 };
  sigset_t no_signals;
  int status = 0;

  /* Standard output stays open, so that its end tells Gridwave that every process has ended. */
  close (STDIN_FILENO);
  closefrom (STDERR_FILENO + 1);
  setpgid (program, program);

  wait_for_exit (program, signals);
  kill (-program, SIGKILL);
  kill (program, SIGKILL);
  waitpid (program, &status, 0);
  for (int retry_count = 0; retry_count < MAX_RETRY_COUNT;) {
    const pid_t child = waitpid (-1, nullptr, WNOHANG);

    if (child < 0)
      break;
    if (child == 0) {
      kill_children ();
      nanosleep (&retry_delay, nullptr);
      retry_count++;
    }
  }

  if (WIFSIGNALED (status)) {
    signal (WTERMSIG (status), SIG_DFL);
    sigemptyset (&no_signals);
    sigprocmask (SIG_SETMASK, &no_signals, nullptr);
    kill (getpid (), WTERMSIG (status));
  }
  _exit (WEXITSTATUS (status));
}

void
gw_supervisor_start (gpointer data)
{
  constexpr int CANNOT_START_STATUS = 127;
  sigset_t signals;
  pid_t program;

  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  sigaddset (&signals, SIGTERM);
  sigprocmask (SIG_SETMASK, &signals, nullptr);
  setsid ();
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_PDEATHSIG, SIGTERM);

  program = getppid () == GPOINTER_TO_INT (data) ? fork () : -1;
  if (program < 0)
    _exit (CANNOT_START_STATUS);
  if (program > 0)
    supervise_program (program, &signals);
  setpgid (0, 0);
  sigprocmask (SIG_UNBLOCK, &signals, nullptr);
}

/* Appends the ID of each child of each thread of @process to @processes. */
static void
append_children (GArray *processes, GPid process)
{
  g_autofree char *directory = g_strdup_printf ("/proc/%d/task", process);
  g_autoptr (GDir) threads = g_dir_open (directory, 0, nullptr);
  const char *thread;

  while (threads != nullptr && (thread = g_dir_read_name (threads)) != nullptr) {
    g_autofree char *path = g_build_filename (directory, thread, "children", nullptr);
    g_autofree char *list = nullptr;
    GPid child;

    g_file_get_contents (path, &list, nullptr, nullptr);
    for (char *at = list; at != nullptr && (child = (GPid) g_ascii_strtoll (at, &at, 10)) > 0;)
      g_array_append_val (processes, child);
  }
}

GwResourceUsage
gw_supervisor_measure_usage (GPid supervisor)
{
  g_autoptr (GArray) descendants = g_array_new (FALSE, FALSE, sizeof (GPid));
  GwResourceUsage usage = {};

  append_children (descendants, supervisor);
  for (; usage.process_count < descendants->len; usage.process_count++) {
    const GPid process = g_array_index (descendants, GPid, usage.process_count);
    g_autofree char *path = g_strdup_printf ("/proc/%d/statm", process);
    g_autofree char *sizes = nullptr;

    append_children (descendants, process);

    /* The second number is the resident size, in pages. */
    if (g_file_get_contents (path, &sizes, nullptr, nullptr))
      usage.resident_bytes +=
        g_ascii_strtoull (sizes + strcspn (sizes, " "), nullptr, 10) * (size_t) getpagesize ();
  }
  return usage;
}
