/* The formatted fields of one frontier entry, for the window and the slides. */

#pragma once

#include "grid/gw-coordinates.h"
#include "search/gw-step-state.h"

/* What the current step did to an entry. */
typedef enum : uint8_t {
  GW_ENTRY_UNCHANGED,
  GW_ENTRY_ADDED,
  GW_ENTRY_REPLACED, /* It replaced an entry of the same cell: improved, or pushed again by DFS. */
} GwEntryChange;

typedef struct {
  GwSmallString key; /* The priority, or the distance if there is no priority. */
  GwSmallString cell;
  char *sum; /* For A*, the terms of @key: "3 + 5". Otherwise nullptr. */
  char *parent;
  const char *tag; /* Such as "next", "new" or "improved", or nullptr. */
  GwEntryChange change;
  bool is_next;
  bool is_repeat;
} GwFrontierEntryText;

/* Returns the formatted @cell without parentheses and spaces: "3,0" for "(3, 0)". */
GwSmallString gw_abbreviate_cell (const char *cell);

/* Returns a new heading for the entries whose key under @traits is @key, such as "distance 3". If
 * @is_component, @key is the number of their component. */
char *gw_describe_key_heading (GwAlgorithmTraits traits, bool is_component, const char *key);

/* Returns the key that every frontier entry of @step_state shows when finding components: the
 * number of their component, counted from 1. Returns 0 for other problems and for an empty
 * frontier. */
GwCost gw_get_component_key (GwStepState *step_state);

/* Returns the static tag of @entry if the step of @step_state replaced an older entry by it:
 * "improved" or "moved up". Otherwise returns nullptr. */
const char *gw_get_replacement_tag (const GwStepState *step_state, GwFrontierEntry entry);

/* Formats @entry of @problem in @coordinates. The tag and flags are left unset, because they
 * reveal the next step. Release the result with gw_frontier_entry_text_clear(). */
GwFrontierEntryText gw_describe_entry (const GwProblem *problem, GwFrontierEntry entry,
                                       GwCoordinateSystem coordinates);

/* Formats the entry at @frontier_index of @step_state in @coordinates, with its tag and flags.
 * Release the result with gw_frontier_entry_text_clear(). */
GwFrontierEntryText gw_describe_row (GwStepState *step_state, uint32_t frontier_index,
                                     GwCoordinateSystem coordinates);

/* Frees the strings that @self owns. */
void gw_frontier_entry_text_clear (GwFrontierEntryText *self);

/* Returns a new string for a frontier of @n_rows entries, such as "14 cells". */
char *gw_describe_row_count (uint32_t n_rows);

/* Returns a new string with the number of components that @step_state has begun. Its problem must
 * find components. */
char *gw_describe_component_count (const GwStepState *step_state);

/* Returns a new string for @n_hidden elided rows, such as "14 more". */
char *gw_describe_hidden_rows (uint32_t n_hidden);

/* Returns the static caption for the back of a frontier of @kind: "Back" or "Bottom". */
const char *gw_frontier_get_back_caption (GwFrontierKind kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwFrontierEntryText, gw_frontier_entry_text_clear)
