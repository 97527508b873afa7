/* An autopilot. Its only input is the board, so future food positions are unknown to it. */

#pragma once

#include "snake/game/gw-board.h"
#include "snake/pilots/gw-plan.h"

/* In teaching order: each fixes a defect of the previous one. To add a pilot, see the table in
 * gw-pilot.c. */
typedef enum {
  GW_PILOT_SHORTEST,
  GW_PILOT_CAREFUL,
  GW_PILOT_CYCLE,
  GW_PILOT_PERFECT,
  GW_PILOT_PROGRAM, /* A learner's program: see gw_pilot_set_route(). */
} GwPilotKind;

constexpr int GW_N_PILOTS = GW_PILOT_PROGRAM; /* The number of built-in pilots. */
constexpr int GW_N_PILOT_KINDS = GW_PILOT_PROGRAM + 1;

/* Returns the static option value of @kind, such as "careful". */
const char *gw_pilot_kind_get_name (GwPilotKind kind);

/* Returns the static untranslated title of @kind, such as "Careful". */
const char *gw_pilot_kind_get_title_msgid (GwPilotKind kind);

/* Returns whether @kind can play on a board with walls. No other pilot may be given one. */
bool gw_pilot_kind_supports_walls (GwPilotKind kind);

/* Stores the built-in pilot called @name in @kind. Returns false if there is none. */
[[nodiscard]] bool gw_pilot_kind_parse (const char *name, GwPilotKind *kind);

typedef struct GwPilot GwPilot;

/* Returns a new pilot of @kind for boards of @row_count × @column_count. */
GwPilot *gw_pilot_new (GwPilotKind kind, int32_t row_count, int32_t column_count);

/* Frees @self and its plan. */
void gw_pilot_free (GwPilot *self);

/* Returns the plan for the next move on @board, borrowed until the next call. Call it once per move
 * and make that move. @self must be a built-in pilot. */
const GwPlan *gw_pilot_decide (GwPilot *self, const GwBoard *board);

/* Like gw_pilot_decide(), but does only a bounded part of a long search. While the plan's reason
 * is GW_REASON_PENDING it has no move: call this again with the same @board. */
const GwPlan *gw_pilot_try_decide (GwPilot *self, const GwBoard *board);

/* Supplies the next plan of @self, a GW_PILOT_PROGRAM whose plan is pending. Takes ownership of
 * @path, which leads from the head to the food. If @path is nullptr, the plan is one open move. */
void gw_pilot_set_route (GwPilot *self, GwPath *path);

/* Returns whether the latest decision of @self, made on @board, depended on its earlier decisions.
 * If not, a new pilot makes the same decisions from @board on. It is false for a program, whose
 * decisions cannot be reproduced. */
bool gw_pilot_has_history (const GwPilot *self, const GwBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPilot, gw_pilot_free)
