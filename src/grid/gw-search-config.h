/* The configuration of a search: its algorithm, its moves and their order, and its heuristic. */

#pragma once

#include "grid/gw-cell.h"

/* Practice codes contain these values, so a new one goes last. */
typedef enum {
  GW_ALGORITHM_BFS,
  GW_ALGORITHM_DFS,
  GW_ALGORITHM_DIJKSTRA,
  GW_ALGORITHM_GREEDY,
  GW_ALGORITHM_ASTAR,
  GW_ALGORITHM_BIDIRECTIONAL,
} GwAlgorithm;

/* The classic bugs of BFS, then those of Dijkstra and A*. */
typedef enum {
  GW_MISTAKE_NONE,
  GW_MISTAKE_START_UNMARKED,
  GW_MISTAKE_MARK_ON_DEQUEUE,
  GW_MISTAKE_NO_MARKS,
  GW_MISTAKE_STACK,
  GW_MISTAKE_GOAL_ON_ENQUEUE,
  GW_MISTAKE_NO_RELAXATION,
} GwMistake;

typedef enum {
  GW_MOVES_ORTHOGONAL,
  GW_MOVES_DIAGONAL, /* Eight neighbors. No corner is cut, and a diagonal has length √2. */
  GW_MOVES_KING,     /* Eight neighbors. Corners may be cut, and every move has length 1. */
  GW_MOVES_KNIGHT,
} GwMoveSetKind;

typedef enum {
  GW_HEURISTIC_DEFAULT, /* That of the move set. */
  GW_HEURISTIC_MANHATTAN,
  GW_HEURISTIC_OCTILE,
  GW_HEURISTIC_CHEBYSHEV,
  GW_HEURISTIC_EUCLIDEAN,
  GW_HEURISTIC_ZERO,
} GwHeuristicKind;

/* Which of two entries with equal priorities is dequeued first. */
typedef enum {
  GW_TIE_BREAK_LOW_H, /* The least h, then the oldest. */
  GW_TIE_BREAK_OLDEST,
  GW_TIE_BREAK_NEWEST,
} GwTieBreak;

enum {
  GW_N_ALGORITHMS = GW_ALGORITHM_BIDIRECTIONAL + 1,
  GW_N_MISTAKES = GW_MISTAKE_NO_RELAXATION + 1,
  GW_N_MOVE_SETS = GW_MOVES_KNIGHT + 1,
  GW_N_HEURISTICS = GW_HEURISTIC_ZERO + 1,
  GW_N_TIE_BREAKS = GW_TIE_BREAK_NEWEST + 1,
  GW_N_ORDERS = 24,
  GW_CUSTOM_ORDER_BITS = 4,
  GW_MISTAKE_STEP_LIMIT = 100000,
  GW_WEIGHT_ONE = 10, /* Weights are in tenths. */
  GW_MAX_WEIGHT = 10 * GW_WEIGHT_ONE,
};

/* A search ignores @heuristic, @weight_tenths, @tie_break and @order where they do not apply, so a
 * change of algorithm or moves keeps them. */
typedef struct {
  GwAlgorithm algorithm;
  GwMistake mistake; /* See gw_algorithm_allows_mistake(). */
  GwMoveSetKind moves;
  GwDirection order[GW_N_SIDES];
  /* If not 0, the order of all eight moves, which only the grader sets: a GwDirection in each
   * GW_CUSTOM_ORDER_BITS bits, from the lowest. */
  uint32_t custom_order;
  GwHeuristicKind heuristic;
  uint32_t weight_tenths;
  GwTieBreak tie_break;
  bool finds_components; /* See gw_algorithm_allows_components(). Excludes a mistake. */
} GwSearchConfig;

#define GW_SEARCH_CONFIG_DEFAULT                                                                   \
  ((GwSearchConfig) { .order = { GW_RIGHT, GW_DOWN, GW_LEFT, GW_UP },                              \
                      .weight_tenths = GW_WEIGHT_ONE })

typedef enum {
  GW_FRONTIER_QUEUE,
  GW_FRONTIER_STACK,
  GW_FRONTIER_PRIORITY_QUEUE,
} GwFrontierKind;

/* Which neighbors are enqueued. */
typedef enum {
  GW_ENQUEUE_IF_UNVISITED,  /* Those never enqueued. */
  GW_ENQUEUE_IF_NOT_CLOSED, /* Those not yet dequeued. */
  GW_ENQUEUE_IF_CHEAPER,    /* Those never enqueued, or now reached for less. */
  GW_ENQUEUE_ALWAYS,
} GwEnqueueCondition;

/* The event that ends a search with a path. */
typedef enum {
  GW_GOAL_TEST_ON_DEQUEUE,
  GW_GOAL_TEST_ON_ENQUEUE,
  GW_GOAL_TEST_ON_MEETING, /* The goals are searched from too, and a move joins the two sides. */
} GwGoalTest;

/* Everything that distinguishes one algorithm from another. */
typedef struct {
  GwFrontierKind frontier;
  GwEnqueueCondition enqueue_condition;
  GwGoalTest goal_test;
  bool uses_costs; /* Distances are sums of costs. Otherwise they count moves. */
  bool uses_heuristic;

  /* Copied from the configuration by gw_search_config_get_traits(). */
  uint32_t weight_tenths;
  GwTieBreak tie_break;
} GwAlgorithmTraits;

static inline GwAlgorithmTraits
gw_algorithm_get_traits (GwAlgorithm algorithm)
{
  static const GwAlgorithmTraits all_traits[GW_N_ALGORITHMS] = {
    [GW_ALGORITHM_BFS] = { GW_FRONTIER_QUEUE, .enqueue_condition = GW_ENQUEUE_IF_UNVISITED },
    [GW_ALGORITHM_DFS] = { GW_FRONTIER_STACK, .enqueue_condition = GW_ENQUEUE_IF_NOT_CLOSED },
    [GW_ALGORITHM_DIJKSTRA] = { GW_FRONTIER_PRIORITY_QUEUE, GW_ENQUEUE_IF_CHEAPER,
                                .uses_costs = true },
    [GW_ALGORITHM_GREEDY] = { GW_FRONTIER_PRIORITY_QUEUE, GW_ENQUEUE_IF_UNVISITED,
                              .uses_heuristic = true },
    [GW_ALGORITHM_ASTAR] = { GW_FRONTIER_PRIORITY_QUEUE, GW_ENQUEUE_IF_CHEAPER, .uses_costs = true,
                             .uses_heuristic = true },
    [GW_ALGORITHM_BIDIRECTIONAL] = { GW_FRONTIER_QUEUE, GW_ENQUEUE_IF_UNVISITED,
                                     .goal_test = GW_GOAL_TEST_ON_MEETING },
  };

  return all_traits[algorithm];
}

static inline bool
gw_algorithm_allows_mistake (GwAlgorithm algorithm, GwMistake mistake)
{
  if (mistake >= GW_MISTAKE_GOAL_ON_ENQUEUE)
    return gw_algorithm_get_traits (algorithm).uses_costs;
  return mistake == GW_MISTAKE_NONE || algorithm == GW_ALGORITHM_BFS;
}

static inline bool
gw_algorithm_allows_components (GwAlgorithm algorithm)
{
  return algorithm == GW_ALGORITHM_BFS || algorithm == GW_ALGORITHM_DFS;
}

/* DFS pushes the first neighbor last, so that it is popped first. */
static inline bool
gw_traits_reverses_neighbors (GwAlgorithmTraits traits)
{
  return traits.frontier == GW_FRONTIER_STACK &&
         traits.enqueue_condition == GW_ENQUEUE_IF_NOT_CLOSED;
}

/* Whether a neighbor's flags allow it to be enqueued. GW_ENQUEUE_IF_CHEAPER also compares costs. */
static inline bool
gw_traits_flags_allow_enqueue (GwAlgorithmTraits traits, bool is_visited, bool is_closed)
{
  if (traits.enqueue_condition == GW_ENQUEUE_ALWAYS)
    return true;
  return traits.enqueue_condition == GW_ENQUEUE_IF_UNVISITED ? !is_visited : !is_closed;
}

/* Returns W·h for the h in @estimate. Rounding down keeps every exact tie of g + W·h. */
static inline GwCost
gw_traits_weight_estimate (GwAlgorithmTraits traits, GwCost estimate)
{
  return traits.weight_tenths == GW_WEIGHT_ONE ? estimate
                                               : estimate * traits.weight_tenths / GW_WEIGHT_ONE;
}

/* Returns the priority of an entry whose g is @distance and whose h is @estimate. */
static inline GwCost
gw_traits_get_priority (GwAlgorithmTraits traits, GwCost distance, GwCost estimate)
{
  return traits.uses_costs ? distance + gw_traits_weight_estimate (traits, estimate) : estimate;
}

/* Returns the algorithm's traits, as modified by the mistake and the weight. */
GwAlgorithmTraits gw_search_config_get_traits (const GwSearchConfig *self);

static inline bool
gw_search_config_uses_stack (const GwSearchConfig *self)
{
  return gw_search_config_get_traits (self).frontier == GW_FRONTIER_STACK;
}

static inline bool
gw_search_config_uses_costs (const GwSearchConfig *self)
{
  return gw_search_config_get_traits (self).uses_costs;
}

/* Whether a cell can be in the queue more than once. */
bool gw_search_config_allows_duplicates (const GwSearchConfig *self);

bool gw_search_config_equal (const GwSearchConfig *a, const GwSearchConfig *b);

/* Returns @self without a mistake or components that its algorithm does not allow. Of the two,
 * components are kept. */
GwSearchConfig gw_search_config_normalize (GwSearchConfig self);

/* Returns the heuristic in effect, which is never GW_HEURISTIC_DEFAULT. */
GwHeuristicKind gw_search_config_get_heuristic (const GwSearchConfig *self);

static inline uint32_t
gw_search_config_count_neighbors (const GwSearchConfig *self)
{
  return self->moves == GW_MOVES_ORTHOGONAL ? GW_N_SIDES : GW_MAX_MOVE_COUNT;
}

/* The names in files and options. A parser accepts any letter case, and leaves its output
 * unchanged when it returns false. */
const char *gw_algorithm_get_name (GwAlgorithm algorithm);
bool gw_algorithm_parse (const char *name, GwAlgorithm *algorithm);
const char *gw_mistake_get_name (GwMistake mistake);
bool gw_mistake_parse (const char *name, GwMistake *mistake);
const char *gw_move_set_kind_get_name (GwMoveSetKind moves);
bool gw_move_set_kind_parse (const char *name, GwMoveSetKind *moves);
const char *gw_heuristic_kind_get_name (GwHeuristicKind heuristic);
bool gw_heuristic_kind_parse (const char *name, GwHeuristicKind *heuristic);
const char *gw_tie_break_get_name (GwTieBreak tie_break);
bool gw_tie_break_parse (const char *name, GwTieBreak *tie_break);

typedef struct {
  char text[16];
} GwWeightString;

/* A weight is written as "2" or "1.5" in every locale. */
GwWeightString gw_weight_format (uint32_t weight_tenths);
bool gw_weight_parse (const char *text, uint32_t *weight_tenths);

typedef struct {
  char letters[GW_N_SIDES + 1];
} GwOrderString;

GwOrderString gw_order_get_name (const GwDirection order[GW_N_SIDES]);
bool gw_order_parse (const char *name, GwDirection order[GW_N_SIDES]);

/* Fills @order with permutation @number, which is below GW_N_ORDERS. 0 is the default order. */
void gw_order_from_number (uint32_t number, GwDirection order[GW_N_SIDES]);

/* Returns the index of @name in @names, ignoring letter case, or -1. */
int gw_find_name (const char *name, const char *const *names, int name_count);
