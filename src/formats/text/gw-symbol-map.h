/* Stage 3 of the text reader: assigns a role to each symbol. */

#pragma once

#include "formats/common/gw-grid-builder.h"
#include "formats/text/gw-grid-region.h"

typedef struct {
  uint32_t counts[GW_N_SYMBOLS];
  GwSymbolRole roles[GW_N_SYMBOLS];
  bool is_explicit[GW_N_SYMBOLS]; /* Set by GwReadOptions, not inferred. */
  bool is_binary;                 /* Only 0 and 1 occur, and 1 is the wall by default. */
  bool has_ghosts;                /* A Pacman layout has ghosts, which are floor. */
} GwSymbolMap;

/* Returns a new symbol map with the symbol counts of @region and only the roles in @options. */
GwSymbolMap *gw_symbol_map_new (const GwGridRegion *region, const GwReadOptions *options);

/* Infers the roles of the other symbols in @region. Ambiguous ones stay GW_ROLE_UNKNOWN. */
void gw_symbol_map_infer (GwSymbolMap *self, const GwGridRegion *region);

/* Sets the grid and the marked endpoints of @builder from @region. GW_ROLE_UNKNOWN is floor. */
void gw_symbol_map_apply (const GwSymbolMap *self, const GwGridRegion *region,
                          GwGridBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSymbolMap, g_free)
