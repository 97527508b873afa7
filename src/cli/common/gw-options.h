/* Option parsing shared by all commands. */

#pragma once

#include "cli/common/gw-command.h"

#include <gio/gio.h>
#include <stdint.h>

/* Returns a new context with the help of @command, its @entries (which may be nullptr)
 * and, unless @json is nullptr, --json. */
GOptionContext *gw_options_new (const GwCliCommand *command, const GOptionEntry *entries,
                                gboolean *json);

/* Parses @arguments with @context. Returns the operands as a new array, or nullptr on failure. */
[[nodiscard]] GStrv gw_options_parse_many (GOptionContext *context, char **arguments,
                                           GError **error);

/* Like gw_options_parse_many(), but requires exactly one operand, or none if
 * @missing_operand_message is nullptr. */
[[nodiscard]] GStrv gw_options_parse (GOptionContext *context, char **arguments,
                                      const char *missing_operand_message, GError **error);

/* Parses @arguments, of which one names a file. Returns that operand as a new string. */
[[nodiscard]] char *gw_options_parse_file (GOptionContext *context, char **arguments,
                                           GError **error);

/* Returns a new file for the command-line argument @path. */
GFile *gw_options_get_file (const char *path);

/* Returns a new file for an input @operand. For "-" it is the file that standard input reads. */
GFile *gw_options_get_input_file (const char *operand);

/* Returns a new stream of standard input, for the operand "-". */
GInputStream *gw_options_open_stdin (void);

/* Parses @text, the value of @option, into @number, from @minimum to @maximum. If @text is nullptr,
 * succeeds and leaves @number unchanged. */
[[nodiscard]] bool gw_options_read_number (const char *option, const char *text, uint32_t minimum,
                                           uint32_t maximum, uint32_t *number, GError **error);

/* Like gw_options_read_number(), but parses ROWSxCOLS into @row_count and @column_count. */
[[nodiscard]] bool gw_options_read_size (const char *option, const char *text, int32_t minimum,
                                         int32_t maximum, int32_t *row_count, int32_t *column_count,
                                         GError **error);

/* Sets @error to report that @text, the value of @option, is not among @choices, such as "bfs,
 * dfs". Returns false. */
bool gw_options_set_choice_error (const char *option, const char *text, const char *choices,
                                  GError **error);
