/* Small grids to work by hand, and the short codes that name them. */

#pragma once

#include "grid/gw-problem.h"

typedef enum {
  GW_EXERCISE_SMALL,  /* 5 × 5, from 10 to 15 dequeues. */
  GW_EXERCISE_MEDIUM, /* 6 × 7, from 16 to 20. */
  GW_EXERCISE_LARGE,  /* 7 × 10, from 24 to 32. */
} GwExerciseSize;

enum {
  GW_N_EXERCISE_SIZES = GW_EXERCISE_LARGE + 1,
  GW_N_EXERCISE_SEEDS = 1 << 15,
  GW_N_EXERCISE_ALGORITHMS = GW_ALGORITHM_ASTAR + 1,
  GW_MAX_EXERCISE_STARTS = 3,
};

typedef struct {
  GwSearchConfig config; /* From gw_exercise_create_config(). */
  GwExerciseSize size;
  uint32_t seed;              /* Below gw_exercise_count_seeds(), if the exercise needs a code. */
  uint32_t extra_start_count; /* Starts after the first. Below GW_MAX_EXERCISE_STARTS. */
} GwExercise;

/* Digits and capitals that cannot be confused with each other. */
typedef struct {
  char text[8];
} GwShortCode;

/* Returns a static, translated noun phrase for the first rule of @config that practice and
 * worksheets do not support, or nullptr. Ignores settings that the algorithm does not use. */
const char *gw_exercise_find_unsupported_rule (const GwSearchConfig *config);

/* Returns the default configuration with @algorithm, and the moves and order of @config. */
GwSearchConfig gw_exercise_create_config (GwAlgorithm algorithm, const GwSearchConfig *config);

/* Returns the start count of exercises modeled on @problem: from 1 to GW_MAX_EXERCISE_STARTS. */
uint32_t gw_exercise_choose_start_count (const GwProblem *problem);

/* Returns the number of seeds that a code can encode with the other fields of @self. */
uint32_t gw_exercise_count_seeds (GwExercise self);

/* Returns a new problem with a path, and with costs if its algorithm uses them. It is the same on
 * every machine. */
GwProblem *gw_exercise_make_problem (GwExercise self);

/* Returns six characters that encode all of @self. */
GwShortCode gw_exercise_get_code (GwExercise self);

/* Returns a new string without the differences that copying a code by hand brings: letter case,
 * spaces and hyphens, O for 0, and I or L for 1. */
char *gw_short_code_normalize (const char *text);

/* Normalizes and decodes @text into @self. Returns false if one character is wrong. */
bool gw_exercise_parse_code (const char *text, GwExercise *self);

/* Returns a hash of seven characters, which identifies @problem but cannot rebuild it. */
GwShortCode gw_problem_get_short_code (const GwProblem *problem);
