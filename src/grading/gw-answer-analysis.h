/* The result of comparing one part of an answer with a search. */

#pragma once

#include "search/gw-step-state.h"

typedef enum {
  GW_ANSWER_KIND_ANY, /* Of a list: a path if it is a legal one between the endpoints, else
                         dequeues. */
  GW_ANSWER_KIND_DEQUEUES,
  GW_ANSWER_KIND_PATH,
  GW_ANSWER_KIND_DIRECTIONS,
  GW_ANSWER_KIND_DRAWING,
  GW_ANSWER_KIND_DISTANCES,
  GW_ANSWER_KIND_LENGTH,
  GW_ANSWER_KIND_COMPONENT_COUNT,
  GW_ANSWER_KIND_MAX_DISTANCE,
  GW_ANSWER_KIND_NO_PATH,
} GwAnswerKind;

constexpr int GW_N_ANSWER_KINDS = GW_ANSWER_KIND_NO_PATH + 1;

/* The length of a path that does not exist. */
constexpr GwCost GW_UNREACHABLE = UINT64_MAX;

/* The error at the first incorrect step. */
typedef enum {
  GW_ANSWER_ERROR_NONE,
  GW_ANSWER_ERROR_FIRST_CELL,
  GW_ANSWER_ERROR_OFF_GRID,
  GW_ANSWER_ERROR_WALL,
  GW_ANSWER_ERROR_STOPS_EARLY,

  GW_ANSWER_ERROR_REPEATED, /* From here on, only for dequeues. */
  GW_ANSWER_ERROR_OUT_OF_ORDER,
  GW_ANSWER_ERROR_UNREACHED,
  GW_ANSWER_ERROR_PAST_GOAL,
  GW_ANSWER_ERROR_PAST_EMPTY,

  GW_ANSWER_ERROR_JUMP, /* From here on, only for paths. */
  GW_ANSWER_ERROR_CORNER,
  GW_ANSWER_ERROR_DETOUR,
  GW_ANSWER_ERROR_NO_PATH,

  GW_ANSWER_ERROR_WRONG_VALUE, /* From here on, only for answers that are not lists. */
  GW_ANSWER_ERROR_PATH_EXISTS,
  GW_ANSWER_ERROR_EXTRA_CELL,
  GW_ANSWER_ERROR_DISCONNECTED,
} GwAnswerError;

/* Where a correct list of dequeues stops. */
typedef enum {
  GW_STOP_GOAL_DEQUEUED,
  GW_STOP_GOAL_ENQUEUED,
  GW_STOP_GOAL_NEXT,
  GW_STOP_EMPTY,
  GW_STOP_SIDES_MET,
} GwStopCondition;

/* The layout of the graded cells. */
typedef enum {
  GW_ANSWER_FORMAT_PLAIN,
  GW_ANSWER_FORMAT_BOTH,     /* Dequeues and a path, in either order. */
  GW_ANSWER_FORMAT_TABLE,    /* A line for each step, which begins with the dequeued cell. */
  GW_ANSWER_FORMAT_NO_START, /* A path that leaves out the start. */
} GwAnswerFormat;

/* A non-empty list of cells, which may be off the grid. It borrows @cells. */
typedef struct {
  const GwCell *cells;
  uint32_t length;
} GwCellList;

typedef struct {
  GwAnswerKind kind;  /* Never GW_ANSWER_KIND_ANY. */
  GwProblem *problem; /* The reference problem, in the neighbor order that matches best. */
  uint32_t length;    /* The number of cells in a list. */
  GBytes *cells;      /* Nullable. Of GwCell: the list, up to GW_MISTAKE_STEP_LIMIT cells of it. */
  GBytes *distances;  /* Nullable. Of double, by GwCellIndex: a matrix's numbers, or NAN. */
  GwAnswerError error;
  GwMistake mistake;    /* The first mistake that dequeues this incorrect list. */
  uint32_t step;        /* The first incorrect cell of a list, from 1, or 0. */
  GwCell actual;        /* The cell at @step, if there is one, or a matrix's incorrect cell. */
  GwCell previous;      /* The one before it, if there is one. */
  bool is_kind_certain; /* Although incorrect, it is a legal path or matches a mistake. */
  uint32_t invalid_cell_count; /* Cells of an incorrect answer that are walls or off the grid. */
  bool may_be_variant;         /* Another correct form of the algorithm may have printed it. */
  GwAnswerFormat format;
  bool has_extra_cells;   /* A heading or a summary has cells, which were not graded. */
  bool has_cell_per_line; /* As a loop prints its dequeues. */
  bool counts_cells;      /* Its length or distances count the start as well. */

  struct {
    GwStopCondition stop_condition;
    GwFrontierEntry expected;     /* The entry that the search dequeues. */
    bool omits_expected;          /* The answer does not contain that cell. */
    GwFrontierEntry actual_entry; /* The entry of @actual, if it is in the frontier. */
    uint32_t frontier_position;   /* Its position in the frontier, from 1. */
    uint32_t earlier_step;        /* The step that first dequeued a repeated cell. */
    uint32_t stale_count;         /* Repeats from stale heap entries. They do not count as steps. */
    bool
      is_complete_path; /* The list is correct, and also a legal path that is not a shortest one. */
  } dequeues;

  struct {
    GwCost min_length;        /* The length of a shortest path, in cost if the search counts it. */
    GwCost length;            /* The same for this path, if it is complete. */
    GwCost detour_length;     /* The same for a path that follows the detour. */
    bool is_correct_dequeues; /* It is also correct as dequeues. */
    bool is_stack_dequeues;   /* It is correct, and is also the dequeues of the stack mistake. */
    bool is_search_result;    /* It is not a shortest one, but the search finds it. */
  } path;

  struct {
    double actual;   /* NAN for a cell that a matrix leaves unreached. */
    GwCost expected; /* May be GW_UNREACHABLE. */
  } value;
} GwAnswerAnalysis;

void gw_answer_analysis_clear (GwAnswerAnalysis *self);
/* Of two readings of one answer: whether @self should replace the incorrect @other. */
bool gw_answer_analysis_is_more_likely (const GwAnswerAnalysis *self,
                                        const GwAnswerAnalysis *other);

#define GW_ANSWER_KIND_NAMES                                                                       \
  "dequeues, path, directions, drawing, distances, length, components, max-distance"

/* The name in options, JSON and CSV, such as "dequeues". See gw_algorithm_parse(). */
const char *gw_answer_kind_get_name (GwAnswerKind kind);
bool gw_answer_kind_parse (const char *name, GwAnswerKind *kind);

/* Returns the static, translated title of @kind, such as "Distance matrix". */
const char *gw_answer_kind_get_title (GwAnswerKind kind);

/* Returns GW_ANSWER_ERROR_NONE if @cell is an open cell of @grid. */
GwAnswerError gw_validate_answer_cell (const GwGrid *grid, GwCell cell);

/* Records @error_kind at the cell of @answer that follows @correct_count others. */
void gw_answer_analysis_set_error (GwAnswerAnalysis *self, GwCellList answer,
                                   uint32_t correct_count, GwAnswerError error_kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAnswerAnalysis, gw_answer_analysis_clear)
