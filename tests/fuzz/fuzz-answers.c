/* Uses GwBatchGrader, so that the grader receives every input that the reader accepts. The first
 * bytes of an input are the indices, from '0', of its grid, its rules and its requested kind. */

#include "grading/gw-batch-grader.h"
#include "gw-fuzz.h"
#include "gw-test-support.h"

enum {
  GRID_BYTE,
  RULES_BYTE,
  KIND_BYTE,
  OPTIONS_BYTE,
  HEADER_SIZE
};

static const char *const GRIDS[] = {
  "S... .#.G",   "SG",          "S . G",       "S. .G",       "S.#G",
  "S2. .#9 ..G", "S.. .#. ...", "S.G ... S.G", "S#. #.. ..G", "S..#. .#... ...#G",
};

static const GwSearchConfig RULES[] = {
  { .algorithm = GW_ALGORITHM_BFS },
  { .algorithm = GW_ALGORITHM_DFS },
  { .algorithm = GW_ALGORITHM_DIJKSTRA },
  { .algorithm = GW_ALGORITHM_GREEDY },
  { .algorithm = GW_ALGORITHM_ASTAR, .moves = GW_MOVES_DIAGONAL },
  { .algorithm = GW_ALGORITHM_BIDIRECTIONAL },
  { .algorithm = GW_ALGORITHM_BFS, .moves = GW_MOVES_KING },
  { .algorithm = GW_ALGORITHM_BFS, .moves = GW_MOVES_KNIGHT },
  { .algorithm = GW_ALGORITHM_BFS, .finds_components = true },
};

static size_t
read_index (uint8_t byte, size_t count)
{
  return (uint8_t) (byte - '0') % count;
}

static GwBatchGrader *
create_batch_grader (const uint8_t *header)
{
  const GwSearchConfig rules = RULES[read_index (header[RULES_BYTE], G_N_ELEMENTS (RULES))];
  const size_t flags = read_index (header[OPTIONS_BYTE], 24);
  g_autoptr (GwProblem) problem = gw_test_problem (
    GRIDS[read_index (header[GRID_BYTE], G_N_ELEMENTS (GRIDS))], rules.algorithm, "RDLU");
  GwProblem template = *problem;

  template.config.moves = rules.moves;
  template.config.finds_components = rules.finds_components;
  template.config = gw_search_config_normalize (template.config);

  g_auto (GwGridData) grid_data = { .problem = gw_problem_new_from_template (&template) };

  return gw_batch_grader_new (
    &grid_data, (GwGradingOptions){
                  .kind = (GwAnswerKind) read_index (header[KIND_BYTE], GW_ANSWER_KIND_NO_PATH),
                  .length_unit = (GwLengthUnit) (flags / 8),
                  .accepts_blank = flags & 1,
                  .strict_order = flags & 2,
                  .strict_coordinates = flags & 4,
                });
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size < HEADER_SIZE)
    return 0;

  g_autoptr (GwBatchGrader) grader = create_batch_grader (data);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (data + HEADER_SIZE, (gssize) size - HEADER_SIZE, nullptr);
  g_autoptr (GwGradingResult) result = gw_batch_grader_grade_stream (grader, stream, "input");

  gw_fuzz_check_message (result->verdict);
  gw_fuzz_check_message (result->explanation);
  return 0;
}
