#include "formats/text/gw-symbol-map-messages.h"

#include <glib/gi18n.h>

constexpr int MAX_LISTED_SYMBOLS = 6;

/* Returns the first cell with @symbol, in row-major order. One must exist. */
static GwCell
find_symbol (const GwGridRegion *region, GwSymbol symbol)
{
  for (GwCell cell = { 0, 0 };; cell.column++) {
    if (cell.column == region->column_count)
      cell = (GwCell){ cell.row + 1, 0 };
    if (gw_grid_region_get_symbol (region, gw_grid_region_get_row (region, cell.row),
                                   cell.column) == symbol)
      return cell;
  }
}

static char *
quote_symbol (const GwGridRegion *region, GwSymbol symbol)
{
  g_autofree char *symbol_text = gw_symbol_table_to_string (region->table->symbols, symbol);

  return symbol == GW_SYMBOL_BLANK ? g_strdup (_ ("a blank"))
                                   : g_strdup_printf (_ ("“%s”"), symbol_text);
}

char *
gw_symbol_map_locate_symbol (const GwGridRegion *region, GwSymbol symbol,
                             GwCoordinateSystem coordinates)
{
  const GwCell cell = find_symbol (region, symbol);
  g_autofree char *name = quote_symbol (region, symbol);

  return g_strdup_printf (_ ("%s at %s on line %u"), name, gw_format_cell (cell, coordinates).text,
                          gw_grid_region_get_row (region, cell.row)->line);
}

/* Fills @found with the symbols that have @role. Returns their count. */
static uint32_t
list_symbols (const GwSymbolMap *self, GwSymbolRole role, GwSymbol found[MAX_LISTED_SYMBOLS])
{
  uint32_t n_found = 0;

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS && n_found < MAX_LISTED_SYMBOLS; symbol++) {
    if (self->counts[symbol] > 0 && self->roles[symbol] == role)
      found[n_found++] = (GwSymbol) symbol;
  }
  return n_found;
}

static char *
join_symbols (const GwGridRegion *region, const GwSymbol *symbols, uint32_t n_symbols)
{
  GString *text = g_string_new (nullptr);

  for (uint32_t i = 0; i < n_symbols; i++) {
    g_autofree char *name = quote_symbol (region, symbols[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? C_ ("list", ", ") : "", name);
  }
  return g_string_free (text, FALSE);
}

static bool
set_unknown_symbol_error (const GwGridRegion *region, const GwSymbol *unknown, uint32_t n_unknown,
                          const GwGridBuilder *builder, GError **error)
{
  g_autofree char *location =
    gw_symbol_map_locate_symbol (region, unknown[0], builder->coordinates);
  g_autofree char *symbol_text = gw_symbol_table_to_string (region->table->symbols, unknown[0]);
  g_autofree char *others = join_symbols (region, unknown + 1, n_unknown - 1);
  g_autofree char *argument = g_shell_quote (symbol_text);
  double number;

  if (g_regex_match_simple ("^[1-9][.,][0-9]{3}$", symbol_text, 0, 0))
    gw_set_error (error, GW_ERROR_AMBIGUOUS,
                  _ ("Ambiguous number: %s could be in thousands or have decimals. Write costs "
                     "with digits only."),
                  location);
  else if (gw_string_view_read_number (gw_string_view_from_string (symbol_text), &number) &&
           number > 0 && !gw_symbol_is_number (unknown[0]))
    gw_set_error (error, GW_ERROR_LIMIT, _ ("Costs must be integers from 1 to %s, but found %s."),
                  gw_format_count (GW_MAX_CELL_COST).text, location);
  else if (n_unknown > 1)
    gw_set_error (error, GW_ERROR_AMBIGUOUS,
                  _ ("Ambiguous symbol: %s could be a wall or floor. Also ambiguous: %s."),
                  location, others);
  else
    gw_set_error (error, GW_ERROR_AMBIGUOUS, _ ("Ambiguous symbol: %s could be a wall or floor."),
                  location);
  return gw_grid_builder_append_error_hint (builder, error, _ ("Use --wall %s or --floor %s."),
                                            argument, argument);
}

/* Whether several symbols have @role and at least one of them is inferred. Fills @found as
 * list_symbols() does. */
static bool
is_role_ambiguous (const GwSymbolMap *self, GwSymbolRole role, GwSymbol found[MAX_LISTED_SYMBOLS])
{
  const uint32_t symbol_count = list_symbols (self, role, found);
  bool has_inferred_symbol = false;

  for (uint32_t i = 0; i < symbol_count; i++)
    has_inferred_symbol |= !self->is_explicit[found[i]];
  return symbol_count > 1 && has_inferred_symbol;
}

/* Fails if @option names @symbols (nullable) for @role, but no cell has that role. */
static bool
check_symbols_occur (const GwSymbolMap *self, GwSymbolRole role, const char *option,
                     const char *const *symbols, GError **error)
{
  GwSymbol found[MAX_LISTED_SYMBOLS];

  return symbols == nullptr || *symbols == nullptr || list_symbols (self, role, found) > 0 ||
         gw_set_error (error, GW_ERROR_INVALID, _ ("No cell has the symbol “%s” given to %s."),
                       *symbols, option);
}

/* Fails if @role, which is the start or the goal, is ambiguous and no option overrides it. */
static bool
check_endpoint_role (const GwSymbolMap *self, GwSymbolRole role, const GwGridRegion *region,
                     const GwGridBuilder *builder, GError **error)
{
  const bool is_start = role == GW_ROLE_START;
  GwSymbol symbols[MAX_LISTED_SYMBOLS];
  g_autofree char *first_location = nullptr;
  g_autofree char *second_location = nullptr;

  if ((is_start ? builder->options->starts : builder->options->goals) != nullptr ||
      !is_role_ambiguous (self, role, symbols))
    return true;

  first_location = gw_symbol_map_locate_symbol (region, symbols[0], builder->coordinates);
  second_location = gw_symbol_map_locate_symbol (region, symbols[1], builder->coordinates);
  gw_set_error (error, GW_ERROR_AMBIGUOUS,
                is_start ? _ ("Two different symbols could mark the start: %s, and %s.")
                         : _ ("Two different symbols could mark the goal: %s, and %s."),
                first_location, second_location);
  return gw_grid_builder_append_error_hint (
    builder, error,
    is_start ? _ ("Use --start, or give each a meaning with --start-symbol, --goal-symbol, "
                  "--wall or --floor.")
             : _ ("Use --goal, or give one another meaning with --wall or --floor."));
}

bool
gw_symbol_map_check (const GwSymbolMap *self, const GwGridRegion *region,
                     const GwGridBuilder *builder, GError **error)
{
  GwSymbol unknown[MAX_LISTED_SYMBOLS];
  const uint32_t n_unknown = list_symbols (self, GW_ROLE_UNKNOWN, unknown);

  if (n_unknown > 0)
    return set_unknown_symbol_error (region, unknown, n_unknown, builder, error);
  if (builder->config.finds_components)
    return true;
  return check_symbols_occur (self, GW_ROLE_START, "--start-symbol",
                              builder->options->start_symbols, error) &&
         check_symbols_occur (self, GW_ROLE_GOAL, "--goal-symbol", builder->options->goal_symbols,
                              error) &&
         check_endpoint_role (self, GW_ROLE_START, region, builder, error) &&
         check_endpoint_role (self, GW_ROLE_GOAL, region, builder, error);
}

/* Returns a new list of the symbols that have @role, or nullptr if none has. */
static char *
format_role_symbols (const GwSymbolMap *self, const GwGridRegion *region, GwSymbolRole role)
{
  GwSymbol symbols[MAX_LISTED_SYMBOLS];
  const uint32_t n_symbols = list_symbols (self, role, symbols);

  return n_symbols > 0 ? join_symbols (region, symbols, n_symbols) : nullptr;
}

void
gw_symbol_map_append_summary (const GwSymbolMap *self, const GwGridRegion *region,
                              GwGridBuilder *builder)
{
  g_autofree char *walls = format_role_symbols (self, region, GW_ROLE_WALL);
  g_autofree char *costs = format_role_symbols (self, region, GW_ROLE_COST);
  g_autofree char *start = format_role_symbols (self, region, GW_ROLE_START);
  g_autofree char *goals = format_role_symbols (self, region, GW_ROLE_GOAL);

  if (region->has_labels)
    gw_grid_builder_append_summary (builder, _ ("row or column labels left out"));
  if (region->stride > 1)
    gw_grid_builder_append_summary (builder, _ ("a space between cells"));
  if (walls != nullptr)
    gw_grid_builder_append_summary (builder, _ ("%s as wall"), walls);
  if (self->has_ghosts)
    gw_grid_builder_append_summary (builder, _ ("ghosts as floor"));
  if (costs != nullptr)
    gw_grid_builder_append_summary (builder, _ ("numbers as costs"));
  if (builder->config.finds_components)
    return;
  if (start != nullptr && builder->options->starts == nullptr)
    gw_grid_builder_append_summary (builder, _ ("%s as start"), start);
  if (goals != nullptr && builder->options->goals == nullptr)
    gw_grid_builder_append_summary (builder, _ ("%s as goal"), goals);
}
