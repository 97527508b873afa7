/* Moving AI .scen files: searches on a map, with their optimal path lengths. */

#pragma once

#include "search/gw-path.h"

#include <gio/gio.h>

typedef struct {
  uint32_t line;
  GwGrid *grid;
  GwCell start;
  GwCell goal;
  double length; /* As published. */
} GwScenario;

/* These read @file or @stream into a new, non-empty array of GwScenario, which owns the grids. Maps
 * are looked up by base name, beside @file or in @directory. @name identifies the input in
 * messages. */
[[nodiscard]] GArray *gw_scenarios_load (GFile *file, GError **error);
[[nodiscard]] GArray *gw_scenarios_read (GInputStream *stream, const char *name, GFile *directory,
                                         GError **error);

/* Whether the start or the goal is on a wall, which includes water. */
bool gw_scenario_has_blocked_endpoint (const GwScenario *self);

/* Returns a new problem with the benchmark's configuration: A* with diagonals. Neither endpoint may
 * be blocked. */
GwProblem *gw_scenario_make_problem (const GwScenario *self);

/* Whether the cost of @path (nullable) equals the published length, within rounding error. */
bool gw_scenario_matches_path (const GwScenario *self, const GwPath *path);
