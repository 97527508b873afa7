#include "formats/text/gw-symbol-map.h"

/* Regular expressions for the parts of a legend, in English and Chinese. */
#define LEGEND_VERB "['\"]? *+(=|:|->|is|are|means|for|represents|表示|代表|为|是) *+(an? )?"
#define WALL_WORD "(wall|obstacle|block|墙|障碍)"
#define FLOOR_WORD "(open|free|floor|path|empty|passable|walkable|通路|空地|可)"

/* The symbols with one inferred role. */
typedef struct {
  uint32_t n_symbols;
  GwSymbol most_frequent;
} RoleGroup;

static void
assign_role (GwSymbolMap *self, GwSymbolTable *symbols, const char *const *names, GwSymbolRole role)
{
  for (; names != nullptr && *names != nullptr; names++) {
    g_autofree char *name = g_utf8_make_valid (*names, -1);
    const GwSymbol symbol = gw_symbol_table_intern (symbols, gw_string_view_from_string (name));

    self->roles[symbol] = role;
    self->is_explicit[symbol] = true;
  }
}

GwSymbolMap *
gw_symbol_map_new (const GwGridRegion *region, const GwReadOptions *options)
{
  GwSymbolMap *self = g_new0 (GwSymbolMap, 1);

  for (int32_t i = 0; i < region->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (region, i);

    for (int32_t column = 0; column < region->column_count; column++)
      self->counts[gw_grid_region_get_symbol (region, row, column)]++;
  }
  assign_role (self, region->table->symbols, options->floors, GW_ROLE_FLOOR);
  assign_role (self, region->table->symbols, options->walls, GW_ROLE_WALL);
  assign_role (self, region->table->symbols, options->cost_symbols, GW_ROLE_COST);
  assign_role (self, region->table->symbols, options->start_symbols, GW_ROLE_START);
  assign_role (self, region->table->symbols, options->goal_symbols, GW_ROLE_GOAL);
  return self;
}

static bool
is_inferable (const GwSymbolMap *self, uint32_t symbol)
{
  return self->counts[symbol] > 0 && !self->is_explicit[symbol];
}

static void
infer_role (GwSymbolMap *self, uint32_t symbol, GwSymbolRole role)
{
  if (is_inferable (self, symbol))
    self->roles[symbol] = role;
}

static RoleGroup
find_group (const GwSymbolMap *self, GwSymbolRole role)
{
  RoleGroup group = {};

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++) {
    if (is_inferable (self, symbol) && self->roles[symbol] == role &&
        (group.n_symbols++ == 0 || self->counts[symbol] > self->counts[group.most_frequent]))
      group.most_frequent = (GwSymbol) symbol;
  }
  return group;
}

static bool
has_role (const GwSymbolMap *self, GwSymbolRole role)
{
  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++) {
    if (self->counts[symbol] > 0 && self->roles[symbol] == role)
      return true;
  }
  return false;
}

/* Infers the roles of numbers that include 0, which are codes rather than costs. */
static void
infer_code_roles (GwSymbolMap *self, const GwGridRegion *region)
{
  const bool has_drawing_symbols =
    find_group (self, GW_ROLE_WALL).n_symbols + find_group (self, GW_ROLE_FLOOR).n_symbols > 0;
  const bool has_endpoint_codes = self->counts[2] == 1 && self->counts[3] == 1;
  const uint32_t n_bits = is_inferable (self, 0) + is_inferable (self, 1);
  const uint32_t n_others = find_group (self, GW_ROLE_COST).n_symbols - n_bits;
  const bool one_is_floor = self->is_explicit[1] && self->roles[1] == GW_ROLE_FLOOR;

  if (has_endpoint_codes && n_others <= 2) {
    infer_role (self, 2, GW_ROLE_START);
    infer_role (self, 3, GW_ROLE_GOAL);
  } else if (n_others > 0) {
    /* With costs, 0 could be a wall or floor. With 0 as floor, other numbers could be endpoints. */
    for (uint32_t number = 1; number <= GW_MAX_CELL_COST && self->roles[0] == GW_ROLE_FLOOR;
         number++)
      infer_role (self, number, number == 1 ? GW_ROLE_WALL : GW_ROLE_UNKNOWN);
    infer_role (self, 0, GW_ROLE_UNKNOWN);
    return;
  }

  if (has_drawing_symbols && !self->is_explicit[0] && !self->is_explicit[1]) {
    infer_role (self, self->counts[GW_SYMBOL_BLANK] > 0 ? GW_SYMBOL_BLANK : 0, GW_ROLE_UNKNOWN);
    if (self->roles[0] == GW_ROLE_UNKNOWN)
      return;
  }
  infer_role (self, 0, one_is_floor ? GW_ROLE_WALL : GW_ROLE_FLOOR);
  infer_role (self, 1, self->roles[0] == GW_ROLE_WALL ? GW_ROLE_FLOOR : GW_ROLE_WALL);
  self->is_binary =
    !self->is_explicit[0] && !self->is_explicit[1] &&
    self->counts[0] + self->counts[1] == (uint32_t) (region->row_count * region->column_count);
}

static void
infer_cost_roles (GwSymbolMap *self, const GwGridRegion *region)
{
  const RoleGroup costs = find_group (self, GW_ROLE_COST);

  if (costs.n_symbols == 0 || has_role (self, GW_ROLE_WALL))
    return;

  /* With no other wall and no other cost, 1 may be the wall. */
  if (costs.n_symbols == 1 &&
      self->counts[1] < (uint32_t) (region->row_count * region->column_count))
    infer_role (self, 1, GW_ROLE_UNKNOWN);
  /* An empty field in a table of costs may be a wall or a missing value. */
  if (!gw_text_syntax_has_characters (region->table->syntax))
    infer_role (self, GW_SYMBOL_BLANK, GW_ROLE_UNKNOWN);
}

/* Resets to unknown a second wall symbol, which may be a path, a player or floor, and "O" beside
 * another floor symbol, which may be an obstacle. */
static void
reset_ambiguous_roles (GwSymbolMap *self, bool is_pacman)
{
  const RoleGroup walls = find_group (self, GW_ROLE_WALL);
  const bool has_floor = has_role (self, GW_ROLE_FLOOR) || has_role (self, GW_ROLE_COST);
  bool has_explicit_wall = false;

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++) {
    has_explicit_wall |=
      self->is_explicit[symbol] && self->counts[symbol] > 0 && self->roles[symbol] == GW_ROLE_WALL;
    if (self->roles[symbol] == GW_ROLE_WALL && symbol != walls.most_frequent)
      infer_role (self, symbol, GW_ROLE_UNKNOWN);
  }
  if (walls.n_symbols > 0 && has_explicit_wall && !has_floor)
    infer_role (self, walls.most_frequent, GW_ROLE_UNKNOWN);
  if (!is_pacman && find_group (self, GW_ROLE_FLOOR).n_symbols > 1)
    infer_role (self, GW_SYMBOL ('O'), GW_ROLE_UNKNOWN);
}

/* Whether every dash is in a first or last row that has only dashes, walls and blanks. */
static bool
has_dashes_only_in_rules (const GwSymbolMap *self, const GwGridRegion *region)
{
  uint32_t dash_count = 0;

  for (int32_t i = 0; i < region->row_count; i += MAX (region->row_count - 1, 1)) {
    uint32_t row_dash_count = 0;
    bool is_rule = true;

    for (int32_t column = 0; column < region->column_count; column++) {
      const GwSymbol symbol =
        gw_grid_region_get_symbol (region, gw_grid_region_get_row (region, i), column);

      row_dash_count += symbol == GW_SYMBOL ('-');
      is_rule &= symbol == GW_SYMBOL ('-') || symbol == GW_SYMBOL_BLANK ||
                 self->roles[symbol] == GW_ROLE_WALL;
    }
    dash_count += is_rule ? row_dash_count : 0;
  }
  return dash_count == self->counts[GW_SYMBOL ('-')];
}

/* A dash is not floor in "+--+" line art, as a missing value in a table of numbers, or as a
 * horizontal rule next to a grid that has other floor. */
static bool
is_dash_floor (const GwSymbolMap *self, const GwGridRegion *region)
{
  const bool has_numbers = has_role (self, GW_ROLE_COST);

  if (self->counts[GW_SYMBOL ('+')] > 0 || self->counts[GW_SYMBOL ('|')] > 0 ||
      (has_numbers && !gw_text_syntax_has_characters (region->table->syntax)))
    return false;
  return !(has_numbers || has_role (self, GW_ROLE_FLOOR)) ||
         !has_dashes_only_in_rules (self, region);
}

static void
assign_ghost (GwSymbolMap *self, GwSymbol symbol)
{
  self->has_ghosts |= is_inferable (self, symbol);
  infer_role (self, symbol, GW_ROLE_FLOOR);
}

/* Without food, "G" is the only symbol that can be the goal. */
static void
assign_pacman_roles (GwSymbolMap *self, const GwGridRegion *region)
{
  if (is_inferable (self, GW_SYMBOL ('.')))
    assign_ghost (self, GW_SYMBOL ('G'));
  infer_role (self, GW_SYMBOL ('.'), GW_ROLE_GOAL);
  for (GwSymbol digit = 0; digit <= 9 && gw_text_syntax_has_characters (region->table->syntax);
       digit++)
    assign_ghost (self, digit);
}

/* Whether the text before or after @region has a legend such as "0 = wall" or "1 = open". */
static bool
has_inverted_legend (const GwGridRegion *region)
{
  g_autoptr (GRegex) legend =
    g_regex_new ("(?<![\\w.])(0" LEGEND_VERB WALL_WORD "|1" LEGEND_VERB FLOOR_WORD ")|"
                 "\\bwall *[=:] *0(?![\\w.]| *[=:])",
                 G_REGEX_RAW | G_REGEX_CASELESS, 0, nullptr);
  const GwStringView text = region->table->text;
  const GwStringView parts[] = {
    { text.start, gw_grid_region_get_row (region, 0)->source.start },
    { gw_grid_region_get_row (region, region->row_count - 1)->source.end, text.end },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (g_regex_match_full (legend, parts[i].start, (gssize) gw_string_view_get_length (parts[i]),
                            0, 0, nullptr, nullptr))
      return true;
  }
  return false;
}

void
gw_symbol_map_infer (GwSymbolMap *self, const GwGridRegion *region)
{
  const bool is_pacman =
    is_inferable (self, GW_SYMBOL ('%')) && is_inferable (self, GW_SYMBOL ('P'));

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++)
    infer_role (self, symbol, gw_symbol_get_default_role ((GwSymbol) symbol));
  if (is_pacman)
    assign_pacman_roles (self, region);
  if (is_inferable (self, GW_SYMBOL ('-')) && is_dash_floor (self, region))
    infer_role (self, GW_SYMBOL ('-'), GW_ROLE_FLOOR);

  reset_ambiguous_roles (self, is_pacman);
  if (is_pacman && gw_text_syntax_has_characters (region->table->syntax))
    return;
  if (self->counts[0] > 0)
    infer_code_roles (self, region);
  else
    infer_cost_roles (self, region);
  if (self->roles[1] == GW_ROLE_WALL && !self->is_explicit[0] && !self->is_explicit[1] &&
      has_inverted_legend (region)) {
    infer_role (self, 0, GW_ROLE_UNKNOWN);
    infer_role (self, 1, GW_ROLE_UNKNOWN);
  }
}

void
gw_symbol_map_apply (const GwSymbolMap *self, const GwGridRegion *region, GwGridBuilder *builder)
{
  g_autofree uint16_t *costs = g_new (uint16_t, GW_N_SYMBOLS);

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++) {
    const GwSymbolRole role = self->roles[symbol];
    const uint32_t fixed_cost = role == GW_ROLE_WALL ? GW_WALL : GW_FLOOR;

    costs[symbol] = role == GW_ROLE_COST ? symbol : fixed_cost;
  }

  builder->grid = gw_grid_new (region->row_count, region->column_count);
  for (int32_t i = 0; i < region->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (region, i);
    uint16_t *row_costs = gw_grid_get_row_costs (builder->grid, i);

    for (int32_t column = 0; column < region->column_count; column++) {
      const GwSymbol symbol = gw_grid_region_get_symbol (region, row, column);

      row_costs[column] = costs[symbol];
      if (self->roles[symbol] == GW_ROLE_START) {
        g_array_append_vals (builder->starts, &(GwCell){ i, column }, 1);
      } else if (self->roles[symbol] == GW_ROLE_GOAL) {
        g_array_append_vals (builder->goals, &(GwCell){ i, column }, 1);
        builder->has_goals = true;
      }
    }
  }
}
