/* A process between Gridwave and a command, which kills all the command's descendants when the
 * command ends, when it receives SIGTERM, or when Gridwave itself dies. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* A GSpawnChildSetupFunc, whose @data is the ID of the spawning process. It forks: the child
 * returns and executes the command, and the parent ends as the command does. */
void gw_supervisor_start (gpointer data);

typedef struct {
  size_t resident_bytes;
  uint32_t process_count;
} GwResourceUsage;

/* Returns the total usage of the descendants of @supervisor, in any session. */
GwResourceUsage gw_supervisor_measure_usage (GPid supervisor);
