#include "grid/gw-search-config.h"

#include <math.h>
#include <string.h>

static const char *const algorithm_names[GW_N_ALGORITHMS] = {
  "bfs", "dfs", "dijkstra", "greedy", "astar", "bidirectional",
};

static const char *const mistake_names[GW_N_MISTAKES] = {
  "none",  "start-unmarked",  "mark-on-dequeue", "no-marks",
  "stack", "goal-on-enqueue", "no-relaxation",
};

static const char *const move_set_names[GW_N_MOVE_SETS] = {
  "orthogonal",
  "diagonal",
  "king",
  "knight",
};

static const char *const heuristic_names[GW_N_HEURISTICS] = {
  "default", "manhattan", "octile", "chebyshev", "euclidean", "zero",
};

static const char *const tie_break_names[GW_N_TIE_BREAKS] = { "low-h", "oldest", "newest" };

GwAlgorithmTraits
gw_search_config_get_traits (const GwSearchConfig *self)
{
  GwAlgorithmTraits traits = gw_algorithm_get_traits (self->algorithm);

  traits.weight_tenths =
    self->algorithm == GW_ALGORITHM_ASTAR ? self->weight_tenths : GW_WEIGHT_ONE;
  traits.tie_break = self->tie_break;
  if (self->mistake == GW_MISTAKE_MARK_ON_DEQUEUE)
    traits.enqueue_condition = GW_ENQUEUE_IF_NOT_CLOSED;
  else if (self->mistake == GW_MISTAKE_NO_MARKS)
    traits.enqueue_condition = GW_ENQUEUE_ALWAYS;
  else if (self->mistake == GW_MISTAKE_STACK)
    traits.frontier = GW_FRONTIER_STACK;
  else if (self->mistake == GW_MISTAKE_GOAL_ON_ENQUEUE)
    traits.goal_test = GW_GOAL_TEST_ON_ENQUEUE;
  else if (self->mistake == GW_MISTAKE_NO_RELAXATION)
    traits.enqueue_condition = GW_ENQUEUE_IF_UNVISITED;
  return traits;
}

bool
gw_search_config_allows_duplicates (const GwSearchConfig *self)
{
  return self->mistake >= GW_MISTAKE_START_UNMARKED && self->mistake <= GW_MISTAKE_NO_MARKS;
}

bool
gw_search_config_equal (const GwSearchConfig *a, const GwSearchConfig *b)
{
  return a->algorithm == b->algorithm && a->mistake == b->mistake && a->moves == b->moves &&
         memcmp (a->order, b->order, sizeof a->order) == 0 && a->custom_order == b->custom_order &&
         a->heuristic == b->heuristic && a->weight_tenths == b->weight_tenths &&
         a->tie_break == b->tie_break && a->finds_components == b->finds_components;
}

GwSearchConfig
gw_search_config_normalize (GwSearchConfig self)
{
  self.finds_components &= gw_algorithm_allows_components (self.algorithm);
  if (self.finds_components || !gw_algorithm_allows_mistake (self.algorithm, self.mistake))
    self.mistake = GW_MISTAKE_NONE;
  return self;
}

GwHeuristicKind
gw_search_config_get_heuristic (const GwSearchConfig *self)
{
  static constexpr GwHeuristicKind DEFAULT_HEURISTICS[GW_N_MOVE_SETS] = {
    [GW_MOVES_ORTHOGONAL] = GW_HEURISTIC_MANHATTAN,
    [GW_MOVES_DIAGONAL] = GW_HEURISTIC_OCTILE,
    [GW_MOVES_KING] = GW_HEURISTIC_CHEBYSHEV,
    [GW_MOVES_KNIGHT] = GW_HEURISTIC_ZERO,
  };

  return self->heuristic == GW_HEURISTIC_DEFAULT ? DEFAULT_HEURISTICS[self->moves]
                                                 : self->heuristic;
}

int
gw_find_name (const char *name, const char *const *names, int name_count)
{
  for (int i = 0; i < name_count; i++) {
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      return i;
  }
  return -1;
}

/* Defines PREFIX_get_name() and PREFIX_parse() for an enumeration that @names lists. */
#define DEFINE_NAME_FUNCTIONS(prefix, Type, value, names)                                          \
  const char *prefix##_get_name (Type value)                                                       \
  {                                                                                                \
    return (names)[value];                                                                         \
  }                                                                                                \
                                                                                                   \
  bool prefix##_parse (const char *name, typeof (Type) *(value))                                   \
  {                                                                                                \
    const int index = gw_find_name (name, names, G_N_ELEMENTS (names));                            \
                                                                                                   \
    if (index >= 0)                                                                                \
      *(value) = (Type) index;                                                                     \
    return index >= 0;                                                                             \
  }

DEFINE_NAME_FUNCTIONS (gw_algorithm, GwAlgorithm, algorithm, algorithm_names)
DEFINE_NAME_FUNCTIONS (gw_mistake, GwMistake, mistake, mistake_names)
DEFINE_NAME_FUNCTIONS (gw_move_set_kind, GwMoveSetKind, moves, move_set_names)
DEFINE_NAME_FUNCTIONS (gw_heuristic_kind, GwHeuristicKind, heuristic, heuristic_names)
DEFINE_NAME_FUNCTIONS (gw_tie_break, GwTieBreak, tie_break, tie_break_names)

GwWeightString
gw_weight_format (uint32_t weight_tenths)
{
  GwWeightString string;

  g_ascii_formatd (string.text, sizeof string.text, "%g", (double) weight_tenths / GW_WEIGHT_ONE);
  return string;
}

bool
gw_weight_parse (const char *text, uint32_t *weight_tenths)
{
  char *end;
  const double tenths = g_ascii_strtod (text, &end) * GW_WEIGHT_ONE;
  const bool is_valid = end != text && *end == '\0' && tenths >= 0 && tenths <= GW_MAX_WEIGHT &&
                        fabs (tenths - round (tenths)) < 1e-9;

  if (is_valid)
    *weight_tenths = (uint32_t) round (tenths);
  return is_valid;
}

GwOrderString
gw_order_get_name (const GwDirection order[GW_N_SIDES])
{
  GwOrderString name = { "" };

  for (int i = 0; i < GW_N_SIDES; i++)
    name.letters[i] = gw_direction_get_letter (order[i]);
  return name;
}

bool
gw_order_parse (const char *name, GwDirection order[GW_N_SIDES])
{
  g_autofree char *letters = g_ascii_strup (name, -1);
  GwDirection parsed[GW_N_SIDES];

  if (strlen (letters) != GW_N_SIDES)
    return false;

  for (GwDirection side = GW_RIGHT; side <= GW_UP; side++) {
    const char *match = strchr (letters, gw_direction_get_letter (side));

    if (match == nullptr)
      return false;
    parsed[match - letters] = side;
  }
  memcpy (order, parsed, sizeof parsed);
  return true;
}

void
gw_order_from_number (uint32_t number, GwDirection order[GW_N_SIDES])
{
  GwSearchConfig remaining = GW_SEARCH_CONFIG_DEFAULT;
  uint32_t order_count = GW_N_ORDERS;

  for (uint32_t remaining_count = GW_N_SIDES; remaining_count > 0; remaining_count--) {
    uint32_t choice;

    order_count /= remaining_count;
    choice = number / order_count % remaining_count;
    order[GW_N_SIDES - remaining_count] = remaining.order[choice];
    memmove (&remaining.order[choice], &remaining.order[choice + 1],
             (remaining_count - choice - 1) * sizeof *order);
  }
}
