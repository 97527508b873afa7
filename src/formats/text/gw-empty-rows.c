#include "formats/text/gw-empty-rows.h"

/* Flags for the kinds of symbol in a row or a RowGroup. */
enum {
  HAS_UNKNOWN = 1 << GW_ROLE_UNKNOWN,
  HAS_WALL = 1 << GW_ROLE_WALL,
  HAS_FLOOR = 1 << GW_ROLE_FLOOR,
  HAS_COST = 1 << GW_ROLE_COST,
  HAS_START = 1 << GW_ROLE_START,
  HAS_GOAL = 1 << GW_ROLE_GOAL,
  HAS_BIT = HAS_GOAL << 1,
  HAS_BLANK = HAS_BIT << 1,
  HAS_OPEN_SIDE = HAS_BLANK << 1,

  ENDPOINT_FLAGS = HAS_START | HAS_GOAL,
  FLOOR_FLAGS = HAS_FLOOR | HAS_COST | HAS_BIT,
  MAX_HEADER_NUMBERS = 4,
};

/* Consecutive rows with no empty row between them. */
typedef struct {
  uint32_t first;
  uint32_t n_rows;
  uint32_t flags;
} RowGroup;

static uint32_t
get_symbol_flags (const GwTokenTable *table, GwSymbol symbol)
{
  if (symbol == GW_SYMBOL_BLANK)
    return HAS_BLANK;
  return symbol <= 1 ? HAS_BIT : 1U << gw_token_table_get_default_role (table, symbol);
}

static uint32_t
get_row_flags (const GwTokenTable *table, uint32_t index)
{
  const GwTokenRow *row = gw_token_table_get_row (table, index);
  const GwSymbol *symbols = &table->cells[row->first];
  uint32_t flags = 0;

  for (int32_t i = 0; i < row->length; i++)
    flags |= get_symbol_flags (table, symbols[i]);
  if ((get_symbol_flags (table, symbols[0]) | get_symbol_flags (table, symbols[row->length - 1])) !=
      HAS_WALL)
    flags |= HAS_OPEN_SIDE;
  return flags;
}

/* Whether the single-row @group at the top or bottom is cells, not a title, size header or rule. */
static bool
is_detached_grid_row (const GwTokenTable *table, const RowGroup *group, const RowGroup *neighbor,
                      uint32_t other_flags)
{
  const uint32_t group_flags = group->flags;
  const uint32_t nearest =
    neighbor->first + (neighbor->first < group->first ? neighbor->n_rows - 1 : 0);
  const uint32_t adjacent_flags = get_row_flags (table, nearest);

  if (group_flags == HAS_WALL)
    return adjacent_flags != HAS_WALL && (adjacent_flags & HAS_OPEN_SIDE) == 0;
  if (table->syntax == GW_SYNTAX_SPACES && (group_flags & HAS_COST) != 0 &&
      gw_token_table_get_row (table, group->first)->length <= MAX_HEADER_NUMBERS)
    return false;
  return (other_flags & HAS_COST) != 0 || (group_flags & (HAS_COST | HAS_BIT) & ~other_flags) == 0;
}

/* Whether at most one group has several rows, or all such groups lie between the two endpoints. */
static bool
is_single_grid_layout (const RowGroup *groups, uint32_t group_count)
{
  uint32_t multirow_count = 0;
  uint32_t n_starts = 0;
  uint32_t seen_endpoints = 0;
  bool is_spanned = true;

  for (uint32_t i = 0; i < group_count; i++) {
    const uint32_t endpoints = groups[i].flags & ENDPOINT_FLAGS;

    if (groups[i].n_rows > 1) {
      multirow_count++;
      is_spanned &= seen_endpoints != ENDPOINT_FLAGS && (seen_endpoints | endpoints) != 0 &&
                    endpoints != ENDPOINT_FLAGS;
    }
    n_starts += (endpoints & HAS_START) != 0;
    seen_endpoints |= endpoints;
  }
  return n_starts <= 1 && (multirow_count <= 1 || (is_spanned && seen_endpoints == ENDPOINT_FLAGS));
}

static bool
is_one_grid (const GwTokenTable *table, RowGroup *groups, uint32_t group_count)
{
  RowGroup *last = &groups[group_count - 1];
  uint32_t flags_without_first = 0;
  uint32_t flags_without_last = 0;
  uint32_t all_flags;

  for (uint32_t i = 0; i < group_count; i++) {
    for (uint32_t row = 0; row < groups[i].n_rows; row++)
      groups[i].flags |= get_row_flags (table, groups[i].first + row);
    flags_without_first |= i > 0 ? groups[i].flags : 0;
    flags_without_last |= i + 1 < group_count ? groups[i].flags : 0;
  }
  all_flags = flags_without_first | flags_without_last;

  /* If blanks are floor, an empty row may be floor too, unless both sides are walls. */
  if ((all_flags & HAS_UNKNOWN) != 0 ||
      ((all_flags & HAS_OPEN_SIDE) != 0 &&
       ((all_flags & HAS_BLANK) != 0 || (all_flags & FLOOR_FLAGS) == 0)))
    return false;
  return is_single_grid_layout (groups, group_count) &&
         (groups->n_rows > 1 ||
          is_detached_grid_row (table, groups, groups + 1, flags_without_first)) &&
         (last->n_rows > 1 || is_detached_grid_row (table, last, last - 1, flags_without_last));
}

/* Fills @groups with the rows of equal length from @first on. Returns the index after the last. */
static uint32_t
collect_row_groups (const GwTokenTable *table, uint32_t first, GArray *groups)
{
  const int32_t width = gw_token_table_get_row (table, first)->length;
  uint32_t end = first + 1;

  g_array_set_size (groups, 0);
  g_array_append_vals (groups, &(RowGroup){ .first = first, .n_rows = 1 }, 1);
  for (uint32_t i = end; width > 0 && i < table->rows->len; i++) {
    const GwTokenRow *row = gw_token_table_get_row (table, i);

    if (row->length == 0)
      continue;
    if (row->length != width)
      break;
    if (i > end || row->follows_break)
      g_array_append_vals (groups, &(RowGroup){ .first = i }, 1);
    g_array_index (groups, RowGroup, groups->len - 1).n_rows++;
    end = i + 1;
  }
  return end;
}

void
gw_empty_rows_remove (GwTokenTable *table)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (RowGroup));
  uint32_t n_kept = 0;

  /* In source code, a break is the edge of an array. */
  if (gw_text_syntax_is_code (table->syntax))
    return;

  for (uint32_t first = 0, end; first < table->rows->len; first = end) {
    bool should_join;

    end = collect_row_groups (table, first, groups);
    should_join =
      groups->len > 1 && is_one_grid (table, &g_array_index (groups, RowGroup, 0), groups->len);
    for (uint32_t i = first; i < end; i++) {
      GwTokenRow row = *gw_token_table_get_row (table, i);

      row.follows_break &= !should_join || i == first;
      if (!should_join || row.length > 0)
        g_array_index (table->rows, GwTokenRow, n_kept++) = row;
    }
  }
  g_array_set_size (table->rows, n_kept);
}
