/* What each number and cell in the notes of the built-in lessons claims about the search. */

#pragma once

#include "grid/gw-cell.h"

constexpr int MAX_CLAIMS = 6;

typedef enum {
  NO_FACT,

  /* Facts that evaluate to cells. */
  CURRENT,
  FRONT,
  BACK,
  FRONTIER,
  ENQUEUED,
  STARTS,

  /* Predicates: each evaluates to the claim's cell if it holds. */
  WALL,
  UNREACHED,
  IN_FRONTIER,
  ALREADY_VISITED, /* A neighbor at this step, but already visited. */
  ON_PATH,
  MET,  /* A neighbor at this step that the other side has visited. */
  LEAF, /* Visited, and not the parent of any cell. */

  /* Properties of the claim's cell. */
  PARENT,
  ROOT, /* The start that its parents lead to. */
  DISTANCE,
  COST_TO_GOAL, /* The minimum. */
  H,
  F,
  UNWEIGHTED_F,
  COMPONENT_SIZE,
  MOVE_COST,
  DUPLICATE_COUNT,
  LAYER_SIZE, /* How many cells at its distance have been reached. */

  /* Properties of the configuration. */
  NEIGHBOR_COUNT,
  WEIGHT,

  /* Counts. */
  COMPONENT_COUNT,
  MAX_DISTANCE,
  COMMON_F, /* The f of all visited cells, which must be equal. */
  N_CELLS,
  VISITED_COUNT,
  FRONTIER_SIZE,
  N_STEPS,
  MOVES,
  COST,
} Fact;

/* The search and the step that a fact refers to. */
typedef enum {
  AT_THE_NOTE,
  AT_THE_END,
  END_OF_BFS,
  END_OF_DIJKSTRA,
  END_OF_ASTAR,
  END_WITH_DOWN_FIRST,
  END_WITH_FIRST_START_ONLY,
  END_WITH_LAST_START_ONLY,
  END_WITH_ORTHOGONAL_MOVES,
  END_WITH_DIAGONAL_MOVES,
  END_WITH_KING_MOVES,
  END_WITH_CHEBYSHEV,
  END_WITH_WEIGHT_ONE,
  END_WITH_LOW_H_TIE_BREAK,
  END_WITHOUT_RELAXATION,
} SearchContext;

typedef struct {
  Fact fact;
  GwCell cell;
  SearchContext context;
  uint32_t step_offset;
} Claim;

/* The claims are in the order in which the note states them. */
typedef struct {
  const char *lesson;
  uint32_t step;
  Claim claims[MAX_CLAIMS];
} Note;

/* clang-format off */
#define NOW(kind) { .fact = (kind) }
#define STEPS_BEFORE(kind, steps) { .fact = (kind), .step_offset = (steps) }
#define CELL(kind, row, column) { .fact = (kind), .cell = { (row), (column) } }
#define CELL_BEFORE(kind, row, column, steps) \
  { .fact = (kind), .cell = { (row), (column) }, .step_offset = (steps) }
#define SEEN(kind, from) { .fact = (kind), .context = (from) }
#define CELL_SEEN(kind, row, column, from) \
  { .fact = (kind), .cell = { (row), (column) }, .context = (from) }

static const Note notes[] = {
  { "first-search", 1, { NOW (ENQUEUED), CELL (WALL, 1, 0) } },
  { "first-search", 4, { NOW (FRONTIER) } },
  { "first-search", 5, { NOW (CURRENT), NOW (FRONT), NOW (ENQUEUED) } },
  { "first-search", 8, { NOW (FRONT) } },
  { "first-search", 11, { NOW (ENQUEUED) } },
  { "first-search", 13, { STEPS_BEFORE (CURRENT, 1) } },

  { "read-the-queue", 1, { NOW (FRONTIER) } },
  { "read-the-queue", 2, { CELL (WALL, 0, 2), CELL (WALL, 1, 1), CELL (ALREADY_VISITED, 0, 0) } },
  { "read-the-queue", 6, { NOW (FRONT) } },
  { "read-the-queue", 7, { CELL (ALREADY_VISITED, 2, 1), STEPS_BEFORE (BACK, 1) } },
  { "read-the-queue", 11, { STEPS_BEFORE (CURRENT, 3), STEPS_BEFORE (CURRENT, 2), STEPS_BEFORE (CURRENT, 1), NOW (CURRENT) } },
  { "read-the-queue", 18, { NOW (FRONTIER), CELL (UNREACHED, 0, 3) } },

  { "reading-code", 1, { NOW (CURRENT), NOW (ENQUEUED) } },
  { "reading-code", 2, { NOW (CURRENT), NOW (ENQUEUED), CELL (DISTANCE, 1, 1) } },
  { "reading-code", 3, { CELL (ALREADY_VISITED, 1, 1) } },
  { "reading-code", 5, { NOW (ENQUEUED) } },
  { "reading-code", 7, { NOW (MOVES) } },

  { "rings", 0, { SEEN (MOVES, AT_THE_END) } },
  { "rings", 1, { NOW (FRONTIER_SIZE), CELL (DISTANCE, 3, 4) } },
  { "rings", 5, { CELL_SEEN (LAYER_SIZE, 3, 5, AT_THE_END), CELL (DISTANCE, 3, 5) } },
  { "rings", 9, { CELL (DISTANCE, 4, 2), CELL (DISTANCE, 5, 2) } },
  { "rings", 13, { CELL_SEEN (LAYER_SIZE, 0, 3, AT_THE_END), CELL (DISTANCE, 0, 3) } },
  { "rings", 25, { NOW (N_STEPS) } },

  { "tracing-back", 1, { NOW (ENQUEUED), CELL (PARENT, 1, 0) } },
  { "tracing-back", 14, { NOW (ENQUEUED), CELL (PARENT, 2, 4), NOW (FRONT) } },
  { "tracing-back", 15, { CELL (ALREADY_VISITED, 2, 4), CELL (PARENT, 2, 4) } },
  { "tracing-back", 21, { CELL (PARENT, 2, 6), CELL (PARENT, 1, 6) } },
  { "tracing-back", 22, { CELL (ON_PATH, 4, 2) } },

  { "bfs-tree", 0, { NOW (FRONTIER) } },
  { "bfs-tree", 1, { NOW (ENQUEUED), CELL (DISTANCE, 0, 1) } },
  { "bfs-tree", 2, { NOW (BACK), CELL (PARENT, 2, 0), NOW (FRONT) } },
  { "bfs-tree", 3, { CELL (ALREADY_VISITED, 2, 0) } },
  { "bfs-tree", 4, { CELL (DISTANCE, 2, 2), NOW (FRONTIER) } },
  { "bfs-tree", 7, { CELL_SEEN (LEAF, 2, 0, AT_THE_END), CELL_SEEN (LEAF, 0, 0, AT_THE_END) } },
  { "bfs-tree", 11, { CELL (DISTANCE, 1, 3), NOW (VISITED_COUNT) } },

  { "no-path", 2, { NOW (FRONTIER_SIZE) } },
  { "no-path", 4, { NOW (FRONTIER_SIZE) } },
  { "no-path", 11, { CELL (WALL, 2, 4), NOW (FRONTIER) } },

  { "ties", 1, { NOW (FRONTIER) } },
  { "ties", 9, { NOW (FRONTIER), CELL (DISTANCE, 3, 2) } },
  { "ties", 11, { CELL (PARENT, 3, 3) } },
  { "ties", 12, { CELL_SEEN (ON_PATH, 3, 0, END_WITH_DOWN_FIRST),
                  SEEN (MOVES, END_WITH_DOWN_FIRST) } },

  { "conventions", 0, { NOW (FRONTIER) } },
  { "conventions", 1, { NOW (ENQUEUED), CELL (WALL, 0, 1) } },
  { "conventions", 5, { NOW (FRONT) } },
  { "conventions", 6, { NOW (ENQUEUED) } },
  { "conventions", 14, { CELL (IN_FRONTIER, 4, 4), NOW (N_STEPS) } },
  { "conventions", 16, { NOW (MOVES) } },

  { "mark-on-enqueue", 0, { NOW (N_CELLS) } },
  { "mark-on-enqueue", 2, { CELL (IN_FRONTIER, 1, 1), NOW (FRONT) } },
  { "mark-on-enqueue", 3, { CELL (DUPLICATE_COUNT, 1, 1), CELL (IN_FRONTIER, 1, 1) } },
  { "mark-on-enqueue", 7, { CELL (IN_FRONTIER, 1, 2), CELL (DUPLICATE_COUNT, 1, 2) } },
  { "mark-on-enqueue", 13, { CELL (DUPLICATE_COUNT, 2, 2) } },
  { "mark-on-enqueue", 14, { SEEN (N_STEPS, END_OF_BFS) } },

  { "queue-or-stack", 0, { SEEN (MOVES, END_OF_BFS) } },
  { "queue-or-stack", 1, { NOW (BACK), NOW (FRONT), NOW (BACK) } },
  { "queue-or-stack", 4, { NOW (BACK) } },
  { "queue-or-stack", 15, { NOW (FRONTIER), SEEN (MOVES, END_OF_BFS),
                            SEEN (N_STEPS, END_OF_BFS) } },

  { "bfs-and-costs", 0, { CELL (MOVE_COST, 1, 1), CELL (MOVE_COST, 0, 0) } },
  { "bfs-and-costs", 1, { NOW (FRONT), CELL (MOVE_COST, 1, 1), NOW (BACK), CELL (MOVE_COST, 0, 0) } },
  { "bfs-and-costs", 2, { CELL (DISTANCE, 1, 1) } },
  { "bfs-and-costs", 8, { CELL (PARENT, 1, 4), CELL (MOVE_COST, 1, 3), CELL (MOVE_COST, 1, 4) } },
  { "bfs-and-costs", 11, { SEEN (MOVES, END_OF_DIJKSTRA), SEEN (COST, END_OF_DIJKSTRA) } },

  { "dijkstra", 0, { SEEN (COST, END_OF_BFS) } },
  { "dijkstra", 1, { NOW (BACK), CELL (DISTANCE, 1, 1) } },
  { "dijkstra", 4, { NOW (FRONT), NOW (ENQUEUED), CELL (DISTANCE, 0, 2) } },
  { "dijkstra", 5, { NOW (ENQUEUED), CELL (DISTANCE, 1, 2) } },
  { "dijkstra", 9, { CELL (DISTANCE, 1, 4) } },
  { "dijkstra", 11, { SEEN (N_STEPS, END_OF_ASTAR) } },

  { "greedy", 1, { NOW (FRONT), CELL (H, 2, 1), NOW (BACK), CELL (H, 1, 0) } },
  { "greedy", 5, { CELL (H, 4, 2), CELL (H, 1, 0), CELL (IN_FRONTIER, 1, 0) } },
  { "greedy", 11, { CELL (DISTANCE, 2, 6) } },
  { "greedy", 17, { SEEN (MOVES, END_OF_ASTAR) } },

  { "a-star", 1, { NOW (FRONT), CELL (F, 2, 3), CELL (IN_FRONTIER, 2, 1), CELL (F, 2, 1) } },
  { "a-star", 2, { CELL (F, 3, 3) } },
  { "a-star", 6, { NOW (CURRENT), CELL (F, 2, 1) } },
  { "a-star", 8, { CELL (F, 4, 3) } },
  { "a-star", 13, { NOW (FRONTIER_SIZE), SEEN (N_STEPS, END_OF_DIJKSTRA) } },

  { "snake", 1, { CELL (WALL, 1, 2), CELL_SEEN (H, 1, 3, END_OF_ASTAR) } },
  { "snake", 15, { CELL (WALL, 4, 4), CELL (DISTANCE, 4, 5) } },

  { "islands", 1, { NOW (CURRENT) } },
  { "islands", 4, { CELL (COMPONENT_SIZE, 0, 0), NOW (FRONTIER) } },
  { "islands", 8, { NOW (ENQUEUED), CELL (PARENT, 0, 6) } },
  { "islands", 9, { NOW (FRONTIER), CELL_SEEN (PARENT, 2, 2, END_WITH_KING_MOVES) } },
  { "islands", 13, { NOW (NEIGHBOR_COUNT), NOW (COMPONENT_COUNT),
                     SEEN (COMPONENT_COUNT, END_WITH_KING_MOVES) } },

  { "several-sources", 0, { NOW (FRONTIER) } },
  { "several-sources", 2, { NOW (MAX_DISTANCE) } },
  { "several-sources", 6, { NOW (MAX_DISTANCE), CELL (UNREACHED, 1, 3) } },
  { "several-sources", 14, { CELL_SEEN (DISTANCE, 1, 3, END_WITH_LAST_START_ONLY),
                             CELL (ALREADY_VISITED, 1, 3), CELL (PARENT, 1, 3) } },
  { "several-sources", 18, { NOW (MAX_DISTANCE), SEEN (STARTS, END_WITH_FIRST_START_ONLY),
                             SEEN (MAX_DISTANCE, END_WITH_FIRST_START_ONLY) } },

  { "nearest-exit", 0, { NOW (STARTS) } },
  { "nearest-exit", 2, { CELL (UNREACHED, 2, 4) } },
  { "nearest-exit", 8, { NOW (CURRENT), CELL (DISTANCE, 0, 5), CELL (PARENT, 0, 5) } },
  { "nearest-exit", 14, { CELL (ALREADY_VISITED, 1, 2) } },
  { "nearest-exit", 17, { NOW (CURRENT), CELL (DISTANCE, 2, 4), CELL (ROOT, 2, 4),
                          CELL_SEEN (DISTANCE, 2, 4, END_WITH_LAST_START_ONLY),
                          SEEN (STARTS, END_WITH_LAST_START_ONLY), NOW (VISITED_COUNT) } },

  { "eight-neighbours", 0, { NOW (NEIGHBOR_COUNT) } },
  { "eight-neighbours", 1, { NOW (BACK), CELL (DISTANCE, 1, 1), NOW (FRONT) } },
  { "eight-neighbours", 4, { CELL (WALL, 1, 2), CELL (WALL, 2, 1), NOW (ENQUEUED) } },
  { "eight-neighbours", 7, { CELL (DISTANCE, 2, 3) } },
  { "eight-neighbours", 11, { SEEN (MOVES, END_WITH_DIAGONAL_MOVES),
                              SEEN (NEIGHBOR_COUNT, END_WITH_ORTHOGONAL_MOVES),
                              SEEN (MOVES, END_WITH_ORTHOGONAL_MOVES) } },

  { "knight", 0, { SEEN (CURRENT, AT_THE_END) } },
  { "knight", 1, { NOW (ENQUEUED) } },
  { "knight", 3, { CELL (LAYER_SIZE, 3, 3), CELL (DISTANCE, 3, 3) } },
  { "knight", 11, { CELL (PARENT, 1, 1), CELL (PARENT, 3, 2), CELL (PARENT, 2, 4) } },
  { "knight", 16, { NOW (MOVES), SEEN (MOVES, END_WITH_KING_MOVES) } },

  { "bidirectional", 0, { SEEN (N_STEPS, END_OF_BFS) } },
  { "bidirectional", 2, { STEPS_BEFORE (CURRENT, 1), NOW (CURRENT) } },
  { "bidirectional", 6, { CELL (DISTANCE, 3, 4), CELL (IN_FRONTIER, 3, 4) } },
  { "bidirectional", 8, { SEEN (CURRENT, AT_THE_END) } },
  { "bidirectional", 9, { CELL (MET, 3, 4), NOW (MOVES), NOW (N_STEPS),
                          SEEN (N_STEPS, END_OF_BFS) } },

  { "relaxation", 0, { CELL_SEEN (ON_PATH, 0, 1, AT_THE_END) } },
  { "relaxation", 2, { NOW (CURRENT), NOW (BACK), CELL (DISTANCE, 0, 1), CELL (F, 0, 1) } },
  { "relaxation", 4, { CELL (PARENT, 0, 1), NOW (ENQUEUED), CELL_BEFORE (DISTANCE, 0, 1, 1),
                       CELL (DISTANCE, 0, 1), CELL (F, 0, 1) } },
  { "relaxation", 5, { NOW (ENQUEUED), CELL_BEFORE (DISTANCE, 0, 2, 1), CELL (DISTANCE, 0, 2) } },
  { "relaxation", 9, { CELL_SEEN (ON_PATH, 1, 1, END_WITHOUT_RELAXATION),
                       SEEN (COST, END_WITHOUT_RELAXATION), NOW (COST) } },

  { "admissible", 0, { CELL (H, 0, 0), CELL (COST_TO_GOAL, 0, 0) } },
  { "admissible", 2, { CELL_SEEN (ON_PATH, 0, 2, END_OF_DIJKSTRA), CELL (COST_TO_GOAL, 0, 2),
                       CELL (H, 0, 2), CELL (F, 0, 2), NOW (FRONT), CELL (F, 2, 1) } },
  { "admissible", 3, { CELL (F, 3, 2), NOW (FRONT), CELL_SEEN (IN_FRONTIER, 0, 2, AT_THE_END) } },
  { "admissible", 7, { NOW (COST), CELL_SEEN (ON_PATH, 0, 2, END_WITH_CHEBYSHEV),
                       SEEN (COST, END_WITH_CHEBYSHEV) } },

  { "weighted-a-star", 0, { NOW (WEIGHT) } },
  { "weighted-a-star", 3, { NOW (FRONT), CELL (MOVE_COST, 2, 3), CELL (F, 2, 2), CELL (F, 2, 3) } },
  { "weighted-a-star", 4, { NOW (FRONT), CELL (F, 2, 4), CELL (IN_FRONTIER, 3, 2),
                            CELL (F, 3, 2) } },
  { "weighted-a-star", 5, { CELL (IN_FRONTIER, 3, 2), CELL (UNWEIGHTED_F, 3, 2),
                            CELL (UNWEIGHTED_F, 2, 4) } },
  { "weighted-a-star", 9, { NOW (COST), NOW (N_STEPS), SEEN (WEIGHT, END_WITH_WEIGHT_ONE),
                            SEEN (COST, END_WITH_WEIGHT_ONE),
                            SEEN (N_STEPS, END_WITH_WEIGHT_ONE) } },

  { "a-star-ties", 0, { SEEN (COMMON_F, AT_THE_END) } },
  { "a-star-ties", 1, { NOW (FRONTIER), NOW (COMMON_F) } },
  { "a-star-ties", 2, { NOW (FRONT), CELL (H, 1, 0), CELL (IN_FRONTIER, 0, 2), CELL (H, 0, 2) } },
  { "a-star-ties", 24, { SEEN (N_STEPS, END_WITH_LOW_H_TIE_BREAK), NOW (N_STEPS),
                         SEEN (COST, END_WITH_LOW_H_TIE_BREAK) } },
};
/* clang-format on */
