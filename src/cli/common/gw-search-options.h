/* The options of every command that reads a grid and searches it. */

#pragma once

#include "cli/common/gw-options.h"
#include "formats/common/gw-grid-data.h"
#include "search/gw-search-trace.h"

/* Unparsed option values. */
typedef struct {
  char *algorithm;
  GStrv starts;
  GStrv goals;
  char *order;
  gboolean diagonal;
  char *moves;
  char *heuristic;
  char *weight;
  char *tie_break;
  gboolean components;
  char *mistake;
  char *coordinates;
  GStrv walls;
  GStrv floors;
  GStrv start_symbols;
  GStrv goal_symbols;
  char *headers;
  char *margins;
} GwSearchOptions;

/* Adds the search options to @context, which stores them in the zero-initialized @raw_options. */
void gw_search_options_add (GwSearchOptions *raw_options, GOptionContext *context);

/* Like gw_search_options_add(), but adds only the options that set a GwSearchConfig. */
void gw_search_options_add_config (GwSearchOptions *raw_options, GOptionContext *context);

/* Frees the members of @self. */
void gw_search_options_clear (GwSearchOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwSearchOptions, gw_search_options_clear)

/* These override the parts of @config or @coordinates that @raw_options sets. */
[[nodiscard]] bool gw_search_options_override_config (const GwSearchOptions *raw_options,
                                                      GwSearchConfig *config, GError **error);
[[nodiscard]] bool gw_search_options_override_coordinates (const GwSearchOptions *raw_options,
                                                           GwCoordinateSystem *coordinates,
                                                           GError **error);

/* Sets @error to report that the options @first and @second contradict each other. Returns false.
 */
bool gw_search_options_set_conflict_error (const char *first, const char *second, GError **error);

/* Whether @raw_options sets endpoints, symbols, headers or margins. */
bool gw_search_options_has_grid_overrides (const GwSearchOptions *raw_options);

/* Reads the file @operand, or standard input for "-", applies @raw_options and fills @grid_data,
 * which the caller clears. Prints the import summary to standard error. Marks the lesson as
 * outdated if the options change the search. */
[[nodiscard]] bool gw_search_options_read (const GwSearchOptions *raw_options, const char *operand,
                                           GwGridData *grid_data, GError **error);

/* Parses @arguments (one file, the search options, the nullable @entries of @command and, unless
 * @json is nullptr, --json), then calls gw_search_options_read(). */
[[nodiscard]] bool gw_search_options_load (const GwCliCommand *command, char **arguments,
                                           const GOptionEntry *entries, gboolean *json,
                                           GwGridData *grid_data, GError **error);

/* Returns the exit status for a search that ended with @status. */
GwExitStatus gw_get_search_exit_status (GwSearchStatus status);
