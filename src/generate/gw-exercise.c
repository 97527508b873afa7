#include "generate/gw-exercise.h"

#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <string.h>

#define ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
constexpr uint32_t BITS_PER_CHARACTER = 5;
constexpr uint32_t N_DATA_CHARACTERS = 5;
constexpr uint32_t N_HASH_CHARACTERS = 7;
constexpr uint32_t DATA_MASK = (1U << BITS_PER_CHARACTER * N_DATA_CHARACTERS) - 1;

/* An odd factor shuffles the numbers, so that neighboring seeds get dissimilar codes. */
constexpr uint32_t MULTIPLIER = 0x9e3779b1U;
constexpr uint32_t INVERSE_MULTIPLIER = 0x0e8b2f51U; /* Modulo 2³². */

/* A basic exercise has one start, and orthogonal or diagonal moves. Its code is a number below
 * BASIC_CODE_COUNT. Extended exercises use the numbers above, which leaves them fewer seeds. */
constexpr uint32_t BASIC_MOVE_SET_COUNT = GW_MOVES_DIAGONAL + 1;
constexpr uint32_t BASIC_CODE_COUNT = (uint32_t) GW_N_EXERCISE_ALGORITHMS * GW_N_ORDERS *
                                      BASIC_MOVE_SET_COUNT * GW_N_EXERCISE_SIZES *
                                      GW_N_EXERCISE_SEEDS;
constexpr uint32_t EXTENDED_MOVE_SET_COUNT = GW_MOVES_KNIGHT + 1;
constexpr uint32_t EXTENDED_SEED_COUNT = 1 << 11;

/* Some extended rules, such as greedy search with king moves, almost never reach the minimums of a
 * size. After this many rejected grids, the minimum step count decreases by 1. */
constexpr uint32_t ATTEMPTS_PER_DECREMENT = 100;
constexpr uint32_t EXTENDED_MIN_MOVES = 3;

static const struct {
  int32_t row_count;
  int32_t column_count;
  uint32_t min_steps;
  uint32_t max_steps;
  uint32_t min_moves;
} sizes[GW_N_EXERCISE_SIZES] = { { 5, 5, 10, 15, 4 }, { 6, 7, 16, 20, 5 }, { 7, 10, 24, 32, 6 } };

const char *
gw_exercise_find_unsupported_rule (const GwSearchConfig *config)
{
  const GwAlgorithmTraits traits = gw_algorithm_get_traits (config->algorithm);
  const GwSearchConfig defaults = gw_exercise_create_config (config->algorithm, config);
  const bool is_astar = config->algorithm == GW_ALGORITHM_ASTAR;

  if (config->finds_components)
    return _ ("counting components");
  if (config->algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    return _ ("bidirectional BFS");
  if (config->mistake >= GW_MISTAKE_GOAL_ON_ENQUEUE)
    return _ ("the mistakes of Dijkstra and A*");
  if (traits.uses_heuristic &&
      gw_search_config_get_heuristic (config) != gw_search_config_get_heuristic (&defaults))
    return _ ("a heuristic other than the default");
  if (is_astar && config->weight_tenths != GW_WEIGHT_ONE)
    return _ ("a weight other than 1");
  /* Except in A*, the default tie-break already takes the oldest entry. */
  if (traits.frontier == GW_FRONTIER_PRIORITY_QUEUE &&
      (config->tie_break == GW_TIE_BREAK_NEWEST ||
       (is_astar && config->tie_break == GW_TIE_BREAK_OLDEST)))
    return _ ("a tie-break other than the default");
  return nullptr;
}

GwSearchConfig
gw_exercise_create_config (GwAlgorithm algorithm, const GwSearchConfig *config)
{
  GwSearchConfig result = GW_SEARCH_CONFIG_DEFAULT;

  result.algorithm = algorithm;
  result.moves = config->moves;
  memcpy (result.order, config->order, sizeof result.order);
  return result;
}

uint32_t
gw_exercise_choose_start_count (const GwProblem *problem)
{
  return CLAMP (problem->n_starts, 1, GW_MAX_EXERCISE_STARTS);
}

static bool
is_extended (GwExercise self)
{
  return self.extra_start_count > 0 || self.config.moves >= BASIC_MOVE_SET_COUNT;
}

uint32_t
gw_exercise_count_seeds (GwExercise self)
{
  return is_extended (self) ? EXTENDED_SEED_COUNT : GW_N_EXERCISE_SEEDS;
}

static GwCell
open_random_cell (GRand *rand, GwGrid *grid)
{
  const int32_t row = g_rand_int_range (rand, 0, grid->row_count);
  const GwCell cell = { row, g_rand_int_range (rand, 0, grid->column_count) };

  gw_grid_set_cost (grid, cell, GW_FLOOR);
  return cell;
}

static GwProblem *
create_random_problem (GwExercise self, GRand *rand)
{
  static const uint16_t cell_costs[] = { 0, 0, 0, 1, 1, 1, 1, 1, 2, 3, 5 };
  const bool has_costs = gw_search_config_uses_costs (&self.config);
  g_autoptr (GwGrid) grid = gw_grid_new (sizes[self.size].row_count, sizes[self.size].column_count);
  const uint32_t start_count = 1 + self.extra_start_count;
  GwCell starts[GW_MAX_EXERCISE_STARTS];
  GwCell goal;

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      const uint16_t cell_cost = cell_costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (cell_costs))];

      gw_grid_set_cost (grid, cell, has_costs ? cell_cost : MIN (cell_cost, GW_FLOOR));
    }
  }
  for (uint32_t i = 0; i < start_count; i++)
    starts[i] = open_random_cell (rand, grid);
  goal = open_random_cell (rand, grid);
  return gw_problem_new_from_template (&(GwProblem){ .grid = grid,
                                                     .starts = starts,
                                                     .n_starts = start_count,
                                                     .goals = &goal,
                                                     .n_goals = 1,
                                                     .config = self.config });
}

/* Generates grids until one meets the limits of its size. */
GwProblem *
gw_exercise_make_problem (GwExercise self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self.seed);
  g_autoptr (GwSearch) search = gw_search_new ();
  const uint32_t min_moves = is_extended (self) ? EXTENDED_MIN_MOVES : sizes[self.size].min_moves;

  for (uint32_t attempt = 0;; attempt++) {
    const uint32_t decrement = is_extended (self) ? attempt / ATTEMPTS_PER_DECREMENT : 0;
    g_autoptr (GwProblem) problem = create_random_problem (self, rand);
    g_autoptr (GwPath) path = nullptr;

    gw_search_start (search, problem, GW_WITHOUT_TRACE);
    gw_search_run (search, sizes[self.size].max_steps);
    path = gw_search_build_path (search);
    if (path != nullptr && path->move_count >= min_moves &&
        problem->n_starts == 1 + self.extra_start_count &&
        gw_search_get_step_count (search) + decrement >= sizes[self.size].min_steps)
      return g_steal_pointer (&problem);
  }
}

static GwShortCode
encode_base32 (uint64_t number, uint32_t character_count)
{
  GwShortCode code = { "" };

  for (uint32_t i = 0; i < character_count; i++)
    code.text[i] = ALPHABET[(number >> BITS_PER_CHARACTER * i) % 32];
  return code;
}

/* The odd weights make the result change whenever one character does. */
static uint32_t
compute_check_digit (uint32_t data)
{
  uint32_t sum = 11;

  for (uint32_t i = 0; i < N_DATA_CHARACTERS; i++)
    sum += (2 * i + 3) * (data >> BITS_PER_CHARACTER * i);
  return sum % 32;
}

static uint32_t
get_order_number (const GwSearchConfig *config)
{
  GwSearchConfig candidate = *config;
  uint32_t number = 0;

  for (gw_order_from_number (0, candidate.order); !gw_search_config_equal (&candidate, config);)
    gw_order_from_number (++number, candidate.order);
  return number;
}

GwShortCode
gw_exercise_get_code (GwExercise self)
{
  uint32_t data = self.config.algorithm;

  data = data * GW_N_ORDERS + get_order_number (&self.config);
  if (is_extended (self))
    data = (data * GW_MAX_EXERCISE_STARTS + self.extra_start_count) * EXTENDED_MOVE_SET_COUNT;
  else
    data *= BASIC_MOVE_SET_COUNT;
  data += self.config.moves;
  data = data * GW_N_EXERCISE_SIZES + self.size;
  data = data * gw_exercise_count_seeds (self) + self.seed;
  data = (data + (is_extended (self) ? BASIC_CODE_COUNT : 0)) * MULTIPLIER & DATA_MASK;
  return encode_base32 (data | compute_check_digit (data) << BITS_PER_CHARACTER * N_DATA_CHARACTERS,
                        N_DATA_CHARACTERS + 1);
}

char *
gw_short_code_normalize (const char *text)
{
  GString *folded = g_string_ascii_up (g_string_new (text));

  g_string_replace (folded, "-", "", 0);
  g_string_replace (folded, " ", "", 0);
  return g_strdelimit (g_strdelimit (g_string_free (folded, FALSE), "O", '0'), "IL", '1');
}

/* Returns false unless @text has exactly the characters of a code. */
static bool
decode_base32 (const char *text, uint32_t *number)
{
  g_autofree char *letters = gw_short_code_normalize (text);
  uint32_t length = 0;

  *number = 0;
  for (const char *letter = letters; *letter != '\0'; letter++) {
    const char *match = strchr (ALPHABET, *letter);

    if (match == nullptr || length > N_DATA_CHARACTERS)
      return false;
    *number |= (uint32_t) (32 - strlen (match)) << BITS_PER_CHARACTER * length++;
  }
  return length == N_DATA_CHARACTERS + 1;
}

/* Removes the last digit in @base from @number, and returns it. */
static uint32_t
take_digit (uint32_t *number, uint32_t base)
{
  const uint32_t digit = *number % base;

  *number /= base;
  return digit;
}

bool
gw_exercise_parse_code (const char *text, GwExercise *self)
{
  GwExercise exercise = { .config = GW_SEARCH_CONFIG_DEFAULT };
  uint32_t data;

  if (!decode_base32 (text, &data) ||
      data >> BITS_PER_CHARACTER * N_DATA_CHARACTERS != compute_check_digit (data & DATA_MASK))
    return false;

  data = data * INVERSE_MULTIPLIER & DATA_MASK;

  const bool is_extended_code = data >= BASIC_CODE_COUNT;

  if (is_extended_code)
    data -= BASIC_CODE_COUNT;
  exercise.seed = take_digit (&data, is_extended_code ? EXTENDED_SEED_COUNT : GW_N_EXERCISE_SEEDS);
  exercise.size = (GwExerciseSize) take_digit (&data, GW_N_EXERCISE_SIZES);
  exercise.config.moves = (GwMoveSetKind) take_digit (
    &data, is_extended_code ? EXTENDED_MOVE_SET_COUNT : BASIC_MOVE_SET_COUNT);
  if (is_extended_code)
    exercise.extra_start_count = take_digit (&data, GW_MAX_EXERCISE_STARTS);
  gw_order_from_number (take_digit (&data, GW_N_ORDERS), exercise.config.order);
  if (data >= GW_N_EXERCISE_ALGORITHMS || is_extended (exercise) != is_extended_code)
    return false;
  exercise.config.algorithm = (GwAlgorithm) data;
  *self = exercise;
  return true;
}

static void
hash_number (GChecksum *checksum, int32_t number)
{
  const uint32_t bytes = GUINT32_TO_LE ((uint32_t) number);

  g_checksum_update (checksum, (const guchar *) &bytes, sizeof bytes);
}

GwShortCode
gw_problem_get_short_code (const GwProblem *problem)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *digits = nullptr;
  const GwSearchConfig *config = &problem->config;
  const GwGrid *grid = problem->grid;

  hash_number (checksum, grid->column_count);
  hash_number (checksum, config->algorithm);
  hash_number (checksum, (int32_t) get_order_number (config));
  hash_number (checksum, config->moves);
  hash_number (checksum, config->mistake);
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++)
      hash_number (checksum, gw_grid_get_cost (grid, cell) * 4 +
                               gw_problem_is_start (problem, cell) * 2 +
                               gw_problem_is_goal (problem, cell));
  }
  /* The order of several starts changes the search. */
  for (uint32_t i = 1; i < problem->n_starts; i++)
    hash_number (checksum, problem->starts[i].row * grid->column_count + problem->starts[i].column);
  digits = g_strndup (g_checksum_get_string (checksum), 12);
  return encode_base32 (g_ascii_strtoull (digits, nullptr, 16), N_HASH_CHARACTERS);
}
