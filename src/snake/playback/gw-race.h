/* One game per pilot with the same setup, advanced in lockstep. Signal: "changed". */

#pragma once

#include "io/gw-step-timer.h"
#include "snake/programs/gw-route-runner.h"
#include "snake/render/gw-race-chart.h"

#include <glib-object.h>

#define GW_TYPE_RACE (gw_race_get_type ())
G_DECLARE_FINAL_TYPE (GwRace, gw_race, GW, RACE, GObject)

/* Returns a new paused race with @setup. @clock is used only to enforce GW_FRAME_BUDGET. */
GwRace *gw_race_new (GwClockFunc clock, GwGameSetup setup);

/* Restarts and pauses the race, unless @setup equals the current setup. */
void gw_race_set_setup (GwRace *self, GwGameSetup setup);

/* Refs the nullable @program as the last entrant. If that is a change, restarts and pauses the
 * race. A failure of @program pauses the race, which can then continue without it. */
void gw_race_set_program (GwRace *self, GwPreparedProgram *program);

/* Returns the borrowed failure of the program, or nullptr. */
const GwRoute *gw_race_get_failure (GwRace *self);

/* Return the borrowed array of entries, indexed by GwPilotKind, and its length. */
const GwRaceEntry *gw_race_get_entries (GwRace *self);
uint32_t gw_race_get_entry_count (GwRace *self);

/* Returns whether every game has ended. */
bool gw_race_is_over (GwRace *self);

/* Get and set the playing state. A race that is over stays paused. */
bool gw_race_is_playing (GwRace *self);
void gw_race_set_playing (GwRace *self, bool playing);

/* Get and set the speed in moves per second. */
double gw_race_get_speed (GwRace *self);
void gw_race_set_speed (GwRace *self, double speed);

/* Makes one move in each game that is not over, and pauses. If a plan is pending, the remaining
 * moves are made from the main loop. */
void gw_race_step (GwRace *self);

/* Makes the moves that are due by @frame_time, in microseconds. */
void gw_race_tick (GwRace *self, int64_t frame_time);
