/* Making grids from a seed. */

#pragma once

#include "grid/gw-problem.h"

typedef enum {
  GW_GENERATOR_MAZE,
  GW_GENERATOR_LOOPS,
  GW_GENERATOR_SCATTER,
  GW_GENERATOR_ROOMS,
  GW_GENERATOR_TERRAIN,
} GwGenerator;

enum {
  GW_N_GENERATORS = GW_GENERATOR_TERRAIN + 1,
};

/* Called at the beginning and then every few milliseconds, with a @fraction that rises from 0
 * toward 1. Returning false cancels the operation. */
typedef bool (*GwProgressFunc) (void *data, double fraction);

/* The name used in options. The parser takes any letter case, and changes nothing when it
 * returns false. */
const char *gw_generator_get_name (GwGenerator kind);
bool gw_generator_parse (const char *name, GwGenerator *kind);

/* Returns a new seed that is short enough to dictate or to copy by hand. */
static inline uint32_t
gw_choose_random_seed (void)
{
  constexpr int32_t SEED_LIMIT = 100000;

  return (uint32_t) g_random_int_range (1, SEED_LIMIT);
}

/* Returns a new problem with the default rules and a path from its start to its goal, or nullptr
 * if @progress, which may be nullptr, cancels. Each side is from 1 to GW_GRID_MAX_SIDE. The same
 * arguments give the same problem on every machine. */
GwProblem *gw_generate (GwGenerator kind, int32_t row_count, int32_t column_count, uint32_t seed,
                        GwProgressFunc progress, void *data);
