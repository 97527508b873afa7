/* The commands that compile and run a source file, by its language. */

#pragma once

#include <glib.h>

/* Both are quoted for g_shell_parse_argv(), and write only to the working directory. */
typedef struct {
  char *compile_command; /* Empty for an interpreted language. */
  char *run_command;
} GwSuggestedCommands;

/* Returns the commands for the file at the absolute @source_path. A file of no known language is
 * taken to be an executable. The caller clears the result. */
GwSuggestedCommands gw_suggest_commands (const char *source_path);
void gw_suggested_commands_clear (GwSuggestedCommands *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwSuggestedCommands, gw_suggested_commands_clear)
