/* Translated plain text for a snake game. */

#pragma once

#include "snake/game/gw-game.h"
#include "snake/pilots/gw-body-constraint.h"
#include "snake/pilots/gw-pilot.h"

/* Returns the static translated title of @kind, such as "Careful". */
const char *gw_pilot_kind_get_title (GwPilotKind kind);

/* Returns the static title of @purpose, such as "Search for the food". */
const char *gw_search_purpose_get_title (GwSearchPurpose purpose);

/* Returns the static title of @result, such as "Game Over". */
const char *gw_game_result_get_title (GwGameResult result);

/* "the body is there" */
const char *gw_describe_reject_reason (GwRejectReason reject_reason);

/* Returns a static sentence that describes @guarantee. */
const char *gw_describe_win_guarantee (GwWinGuarantee guarantee);

/* Returns a static sentence that describes @kind, or nullptr for GW_GUIDE_NONE. */
const char *gw_describe_guide (GwGuideKind kind);

/* Returns a new string with the result of @search, such as "15 moves, 136 steps". */
char *gw_describe_plan_search (const GwPlanSearch *search);

/* Returns a new string with the age of the searches of @plan, such as "Searched 3 moves ago". */
char *gw_describe_plan_age (const GwPlan *plan);

/* Returns a new string: how @game ended, the reason for @plan or, if @plan is nullptr, the keyboard
 * instructions. */
char *gw_describe_game (const GwGame *game, const GwPlan *plan, bool is_playing);

/* Returns a static sentence that describes the last move of @game as queue operations. */
const char *gw_describe_body_change (const GwGame *game);

/* Returns a new string that describes how the finished @game ended. */
char *gw_describe_game_end (const GwGame *game);

/* Returns a static one-line description of the pilot @kind. */
const char *gw_describe_pilot_kind (GwPilotKind kind);
