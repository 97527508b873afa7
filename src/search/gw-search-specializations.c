/* Compiles run_search_loop() once for each GwLoopConfig that must be fast. Each copy is a separate
 * function, so that it gets its own register allocation. */

#include "search/gw-search-loop.h"

typedef GwSearchStatus (*LoopFunc) (GwSearchContext *search, GwAlgorithmTraits traits,
                                    uint32_t last_step);

/* Returns the constant traits of @algorithm, with the options in @traits. */
GW_LOOP_INLINE GwAlgorithmTraits
specialize_traits (GwAlgorithm algorithm, GwAlgorithmTraits traits)
{
  GwAlgorithmTraits constant = gw_algorithm_get_traits (algorithm);

  constant.weight_tenths = constant.uses_heuristic ? traits.weight_tenths : GW_WEIGHT_ONE;
  constant.tie_break = traits.tie_break;
  return constant;
}

/* The loop runs on a local copy of the context, which no store through a pointer can alias. */
#define DEFINE_LOOP(name, algorithm, ...)                                                          \
  static GwSearchStatus name (GwSearchContext *search, GwAlgorithmTraits traits,                   \
                              uint32_t last_step)                                                  \
  {                                                                                                \
    const GwLoopConfig config = { .traits = specialize_traits (algorithm, traits), __VA_ARGS__ };  \
    GwSearchContext copy = *search;                                                                \
    const GwSearchStatus status = run_search_loop (&copy, config, last_step);                      \
                                                                                                   \
    *search = copy;                                                                                \
    return status;                                                                                 \
  }

/* For 4 moves, and for 8. */
typedef LoopFunc LoopPair[2];

#define DEFINE_LOOP_PAIR(name, algorithm, ...)                                                     \
  DEFINE_LOOP (name##_4, algorithm, .move_count = GW_N_SIDES, __VA_ARGS__)                         \
  DEFINE_LOOP (name##_8, algorithm, .move_count = GW_MAX_MOVE_COUNT, __VA_ARGS__)                  \
  static const LoopPair name = { name##_4, name##_8 }

typedef struct {
  const LoopFunc *without_trace;
  const LoopFunc *with_trace;
} AlgorithmLoops;

#define DEFINE_LOOPS(name, algorithm, ...)                                                         \
  DEFINE_LOOP_PAIR (run_##name, algorithm, __VA_ARGS__);                                           \
  DEFINE_LOOP_PAIR (record_##name, algorithm, .has_trace = true, __VA_ARGS__);                     \
  static const AlgorithmLoops name##_loops = { run_##name, record_##name }

DEFINE_LOOP_PAIR (run_bfs, GW_ALGORITHM_BFS);
DEFINE_LOOPS (dfs, GW_ALGORITHM_DFS);
DEFINE_LOOPS (dijkstra, GW_ALGORITHM_DIJKSTRA);
DEFINE_LOOPS (greedy, GW_ALGORITHM_GREEDY);
DEFINE_LOOPS (astar, GW_ALGORITHM_ASTAR);
DEFINE_LOOPS (bidirectional, GW_ALGORITHM_BIDIRECTIONAL);
DEFINE_LOOPS (bfs_components, GW_ALGORITHM_BFS, .finds_components = true);
DEFINE_LOOPS (dfs_components, GW_ALGORITHM_DFS, .finds_components = true);
DEFINE_LOOP_PAIR (record_bfs, GW_ALGORITHM_BFS, .has_compact_trace = true);
DEFINE_LOOP_PAIR (record_branchless, GW_ALGORITHM_BFS, .has_compact_trace = true,
                  .is_branchless = true);
DEFINE_LOOP_PAIR (run_branchless, GW_ALGORITHM_BFS, .is_branchless = true);
DEFINE_LOOP_PAIR (run_branchless_components, GW_ALGORITHM_BFS, .is_branchless = true,
                  .finds_components = true);

static const AlgorithmLoops bfs_loops = { run_bfs, record_bfs };

/* For the snake's pilots and for gw_optimum_compute(). */
DEFINE_LOOP (run_constrained_bfs, GW_ALGORITHM_BFS, .move_count = GW_N_SIDES,
             .has_constraint = true)
DEFINE_LOOP (run_constrained_dijkstra, GW_ALGORITHM_DIJKSTRA, .move_count = GW_N_SIDES,
             .has_constraint = true)
DEFINE_LOOP (run_constrained_astar, GW_ALGORITHM_ASTAR, .move_count = GW_N_SIDES,
             .has_constraint = true)

/* Returns nullptr if @loop_config has no specialization. */
static LoopFunc
find_specialization (GwLoopConfig loop_config, const GwSearchConfig *config)
{
  static const AlgorithmLoops *const path_loops[GW_N_ALGORITHMS] = {
    [GW_ALGORITHM_BFS] = &bfs_loops,           [GW_ALGORITHM_DFS] = &dfs_loops,
    [GW_ALGORITHM_DIJKSTRA] = &dijkstra_loops, [GW_ALGORITHM_GREEDY] = &greedy_loops,
    [GW_ALGORITHM_ASTAR] = &astar_loops,       [GW_ALGORITHM_BIDIRECTIONAL] = &bidirectional_loops,
  };
  static const AlgorithmLoops *const component_loops[GW_N_ALGORITHMS] = {
    [GW_ALGORITHM_BFS] = &bfs_components_loops,
    [GW_ALGORITHM_DFS] = &dfs_components_loops,
  };
  static const LoopFunc constrained_loops[GW_N_ALGORITHMS] = {
    [GW_ALGORITHM_BFS] = run_constrained_bfs,
    [GW_ALGORITHM_DIJKSTRA] = run_constrained_dijkstra,
    [GW_ALGORITHM_ASTAR] = run_constrained_astar,
  };
  const GwAlgorithm algorithm = config->algorithm;
  const AlgorithmLoops *loops =
    (config->finds_components ? component_loops : path_loops)[algorithm];
  const bool has_8_moves = loop_config.move_count == GW_MAX_MOVE_COUNT;

  if (loops == nullptr || config->mistake != GW_MISTAKE_NONE ||
      loop_config.traits.goal_test != gw_algorithm_get_traits (algorithm).goal_test)
    return nullptr;
  if (loop_config.has_compact_trace)
    return (loop_config.is_branchless ? record_branchless : record_bfs)[has_8_moves];
  if (loop_config.is_branchless)
    return (config->finds_components ? run_branchless_components : run_branchless)[has_8_moves];
  if (loop_config.has_constraint)
    return loop_config.has_trace || has_8_moves || config->finds_components
             ? nullptr
             : constrained_loops[algorithm];
  return (loop_config.has_trace ? loops->with_trace : loops->without_trace)[has_8_moves];
}

GwSearchStatus
gw_search_context_run (GwSearchContext *search, GwLoopConfig loop_config,
                       const GwSearchConfig *config, uint32_t last_step)
{
  const LoopFunc loop = find_specialization (loop_config, config);

  return loop != nullptr ? loop (search, loop_config.traits, last_step)
                         : run_search_loop (search, loop_config, last_step);
}
