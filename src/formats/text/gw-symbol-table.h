/* Interns the symbols of a text as small integers, and defines their default roles. */

#pragma once

#include "base/gw-string-view.h"
#include "grid/gw-grid.h"

/* An integer up to GW_MAX_CELL_COST is its own symbol. Symbols are case-insensitive. */
typedef uint16_t GwSymbol;

#define GW_SYMBOL(ascii) ((GwSymbol) (GW_MAX_CELL_COST + 1 + (ascii)))

constexpr int GW_SYMBOL_BLANK = GW_SYMBOL (' '); /* A space, or an empty field. */
constexpr int GW_SYMBOL_BLOCK = GW_SYMBOL (128); /* █ */
constexpr int GW_N_SYMBOLS = 1 << 14; /* The last is shared by all symbols after an overflow. */

typedef enum {
  GW_ROLE_UNKNOWN,
  GW_ROLE_WALL,
  GW_ROLE_FLOOR,
  GW_ROLE_COST,
  GW_ROLE_START,
  GW_ROLE_GOAL,
} GwSymbolRole;

typedef struct GwSymbolTable GwSymbolTable;

/* Returns a new table. Free it with gw_symbol_table_free(). */
GwSymbolTable *gw_symbol_table_new (void);
void gw_symbol_table_free (GwSymbolTable *self);

/* Returns the symbol for the UTF-8 @text, adding it to @self if necessary. */
GwSymbol gw_symbol_table_intern (GwSymbolTable *self, GwStringView text);

/* Returns the text of @symbol as a new string. */
char *gw_symbol_table_to_string (const GwSymbolTable *self, GwSymbol symbol);

/* Whether @symbol has several characters and is not a number. */
bool gw_symbol_table_is_word (const GwSymbolTable *self, GwSymbol symbol);

/* Returns the role of @symbol before any inference, or GW_ROLE_UNKNOWN. */
GwSymbolRole gw_symbol_get_default_role (GwSymbol symbol);

/* Parses @text as a cost like "1 200", "1'200" or, if @allows_comma, "1,200". Returns 0 on
 * failure. */
GwSymbol gw_string_view_read_thousands (GwStringView text, bool allows_comma);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSymbolTable, gw_symbol_table_free)

static inline GwSymbol
gw_symbol_from_ascii (char c)
{
  if (c >= '0' && c <= '9')
    return (GwSymbol) (c - '0');
  return GW_SYMBOL (c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool
gw_symbol_is_number (GwSymbol symbol)
{
  return symbol <= GW_MAX_CELL_COST;
}

static inline bool
gw_symbol_is_wall_or_endpoint (GwSymbol symbol)
{
  const GwSymbolRole role = gw_symbol_get_default_role (symbol);

  return role == GW_ROLE_WALL || role == GW_ROLE_START || role == GW_ROLE_GOAL;
}

static inline bool
gw_symbol_is_letter (GwSymbol symbol)
{
  return symbol >= GW_SYMBOL ('A') && symbol <= GW_SYMBOL ('Z');
}
