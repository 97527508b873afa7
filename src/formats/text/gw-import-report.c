#include "formats/text/gw-import-report.h"

#include "formats/common/gw-endpoints.h"

constexpr GwSymbol MAX_CODE = 3;

void
gw_import_report_clear (GwImportReport *self)
{
  while (self->assignment_count > 0)
    g_free (self->assignments[--self->assignment_count].text);
  g_clear_pointer (&self->preview, gw_problem_unref);
}

static void
add_assignment (GwImportReport *self, const GwGridRegion *region, GwSymbol symbol,
                GwSymbolRole role)
{
  self->assignments[self->assignment_count++] = (GwSymbolAssignment){
    .text = gw_symbol_table_to_string (region->table->symbols, symbol),
    .role = role,
    .can_be_cost = symbol > 0 && gw_symbol_is_number (symbol),
  };
}

void
gw_import_report_list_symbols (GwImportReport *self, const GwSymbolMap *symbol_map,
                               const GwGridRegion *region)
{
  static const GwSymbolRole order[] = { GW_ROLE_UNKNOWN, GW_ROLE_WALL, GW_ROLE_FLOOR, GW_ROLE_START,
                                        GW_ROLE_GOAL };

  if (self == nullptr)
    return;
  for (size_t i = 0; i < G_N_ELEMENTS (order); i++) {
    for (uint32_t symbol = 0;
         symbol < GW_N_SYMBOLS && self->assignment_count < GW_MAX_SYMBOL_ASSIGNMENTS; symbol++) {
      if (symbol_map->counts[symbol] > 0 && symbol_map->roles[symbol] == order[i])
        add_assignment (self, region, (GwSymbol) symbol, order[i]);
    }
  }
  /* Beside 0, a few small numbers are more likely to be codes than costs. */
  for (GwSymbol code = 1; code <= MAX_CODE && symbol_map->counts[0] > 0 &&
                          self->assignment_count < GW_MAX_SYMBOL_ASSIGNMENTS;
       code++) {
    if (symbol_map->counts[code] > 0 && symbol_map->roles[code] == GW_ROLE_COST)
      add_assignment (self, region, code, GW_ROLE_COST);
  }
  /* Other costs are omitted, except the highest in a grid of only costs, which may stand for a
   * wall. */
  for (GwSymbol cost = GW_MAX_CELL_COST; cost > 0 && self->assignment_count == 0; cost--) {
    if (symbol_map->counts[cost] > 0)
      add_assignment (self, region, cost, GW_ROLE_COST);
  }
}

void
gw_import_report_set_all_ambiguous (GwImportReport *self)
{
  for (uint32_t i = 0; self != nullptr && i < self->assignment_count; i++)
    self->assignments[i].role = GW_ROLE_UNKNOWN;
}

void
gw_import_report_build_preview (GwImportReport *self, GwGridBuilder *builder)
{
  if (self != nullptr && builder->grid != nullptr &&
      gw_endpoints_fill_defaults (builder, nullptr, nullptr))
    self->preview = gw_grid_builder_make_problem (builder);
}
