/* The interface that each gridwave-cli command implements. */

#pragma once

#include <glib.h>

typedef enum {
  GW_EXIT_SUCCESS,
  GW_EXIT_NEGATIVE, /* No path, or a wrong answer. */
  GW_EXIT_BAD_INPUT,
} GwExitStatus;

/* A subcommand. Its translatable strings are marked with N_(). */
typedef struct {
  const char *name;
  const char *operands; /* "FILE", or nullptr if it takes none. */
  const char *summary;
  const char *example; /* Example arguments. */

  /* @arguments[0] is the name. Sets @error if and only if it returns GW_EXIT_BAD_INPUT. */
  GwExitStatus (*run) (char **arguments, GError **error);
} GwCliCommand;
