/* The text reader's interpretation of its input, even after an error, for the import dialog. */

#pragma once

#include "formats/text/gw-symbol-map.h"

typedef struct {
  char *text; /* The symbol, as GwReadOptions accepts it. */
  GwSymbolRole role;
  GwSymbolRole suggested_role; /* For the suggested kind, or GW_ROLE_UNKNOWN. */
  bool can_be_cost;
} GwSymbolAssignment;

typedef enum {
  GW_IMPORT_SHORTEST_PATH,
  GW_IMPORT_FLOOD, /* From every start, without a goal. */
  GW_IMPORT_COMPONENTS,
} GwImportKind;

constexpr int GW_MAX_SYMBOL_ASSIGNMENTS = 16;

/* Zero-initialize it before use. */
struct GwImportReport {
  GwSymbolAssignment assignments[GW_MAX_SYMBOL_ASSIGNMENTS]; /* Ambiguous symbols first. */
  uint32_t assignment_count;
  bool has_ambiguous_headers;
  bool has_ambiguous_margins;
  bool has_marked_start;
  bool is_exercise; /* The text resembles the input of an exercise, so it needs a preview. */
  GwImportKind suggested_kind;
  GwProblem *preview; /* After an error: the grid with ambiguous symbols as floor, or nullptr. */
};

/* Frees the members of @self. */
void gw_import_report_clear (GwImportReport *self);

/* Records the role in @symbol_map of each symbol in @region. This function and the next two do
 * nothing if @self is nullptr. */
void gw_import_report_list_symbols (GwImportReport *self, const GwSymbolMap *symbol_map,
                                    const GwGridRegion *region);

/* Sets every recorded role to GW_ROLE_UNKNOWN. */
void gw_import_report_set_all_ambiguous (GwImportReport *self);

/* Sets the preview from @builder, adding any missing endpoints to @builder. */
void gw_import_report_build_preview (GwImportReport *self, GwGridBuilder *builder);
