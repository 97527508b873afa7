/* The snake and its guide, drawn beneath a pilot's search. */

#pragma once

#include "render/gw-scene.h"
#include "snake/pilots/gw-plan.h"

/* Must not be copied: @layer and @guide point into the struct. */
typedef struct {
  GwSceneUnderlay layer; /* The value for GwScene.underlay. */
  GwBoard board;
  GwGuide guide;
  uint8_t exits[GW_BOARD_MAX_INDICES];
} GwSnakeUnderlay;

/* Initializes @self with copies of @board and @guide. */
void gw_snake_underlay_init (GwSnakeUnderlay *self, const GwBoard *board, GwGuide guide);
