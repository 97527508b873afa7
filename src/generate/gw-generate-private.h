/* Shared by the generators. Each guarantees a path by construction. They use integers and draw
 * one random number per statement, because C leaves the order of operands unspecified. So a seed
 * gives the same grid everywhere. */

#pragma once

#include "generate/gw-generate.h"

/* A grid under construction. It begins as floor, with its endpoints in opposite corners. */
typedef struct {
  GwGrid *grid;
  GwCell start;
  GwCell goal;
  GRand *rand;

  GwProgressFunc progress;
  void *data;
  int32_t completed_count;
  int32_t next_report;
  bool is_cancelled;
} GwGeneratorContext;

/* Adds @cell_count to the completed cells. Returns false if the operation is cancelled. */
bool gw_generator_report_progress (GwGeneratorContext *self, int32_t cell_count);

/* Returns a random number from 0 to @choice_count - 1. */
static inline int32_t
gw_generator_draw_random (GwGeneratorContext *self, int32_t choice_count)
{
  return (int32_t) ((uint64_t) g_rand_int (self->rand) * (uint64_t) choice_count >> 32);
}

void gw_generate_maze (GwGeneratorContext *self);
void gw_generate_loops (GwGeneratorContext *self);
void gw_generate_scatter (GwGeneratorContext *self);
void gw_generate_rooms (GwGeneratorContext *self);
void gw_generate_terrain (GwGeneratorContext *self);
