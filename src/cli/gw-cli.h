/* Command dispatch and top-level help for gridwave-cli. */

#pragma once

#include "cli/common/gw-command.h"

/* Runs the command named by @argv[1] and prints any error to standard error. @argv is the
 * nullptr-terminated argument vector of main(). */
GwExitStatus gw_cli_run (char **argv);
