#include "formats/text/gw-symbol-table.h"

#include <string.h>

constexpr int MAX_TOKEN_LENGTH = 40;

struct GwSymbolTable {
  GHashTable *symbols_by_text;
  GPtrArray *texts;     /* From GW_SYMBOL_BLOCK on. */
  GString *cached_text; /* One-entry cache, since runs of one symbol are common. */
  GwSymbol cached_symbol;
};

static void
cache_symbol (GwSymbolTable *self, const char *token, GwSymbol symbol)
{
  g_hash_table_insert (self->symbols_by_text, g_strdup (token), g_memdup2 (&symbol, sizeof symbol));
}

static GwSymbol
add_symbol (GwSymbolTable *self, const char *token)
{
  g_autofree char *folded = g_utf8_casefold (token, -1);
  const GwSymbol *existing = g_hash_table_lookup (self->symbols_by_text, folded);
  const GwSymbol symbol = (GwSymbol) (GW_SYMBOL_BLOCK + self->texts->len);

  if (existing != nullptr)
    return *existing;
  if (symbol == GW_N_SYMBOLS - 1)
    return symbol;

  g_ptr_array_add (self->texts, g_strdup (token));
  cache_symbol (self, folded, symbol);
  return symbol;
}

static GwSymbol
resolve_symbol (GwSymbolTable *self, const char *token)
{
  /* Full-width characters and fixed spaces become their plain forms. */
  g_autofree char *normalized = g_utf8_normalize (token, -1, G_NORMALIZE_ALL_COMPOSE);
  const size_t length = strlen (normalized);
  double number;

  if (length == 1)
    return gw_symbol_from_ascii (normalized[0]);

  /* "1.000" is a thousand in many locales, so it is not parsed as a number. */
  if (gw_string_view_read_number ((GwStringView){ normalized, normalized + length }, &number) &&
      number >= 0 && number <= GW_MAX_CELL_COST && number == (GwSymbol) number &&
      (number == 0 || !g_str_equal (normalized + 1, ".000")))
    return (GwSymbol) number;
  return add_symbol (self, token);
}

static GwSymbol
lookup_symbol (GwSymbolTable *self, const GString *text)
{
  const GwSymbol *existing = g_hash_table_lookup (self->symbols_by_text, text->str);
  GwSymbol symbol;

  if (existing != nullptr)
    return *existing;

  symbol = resolve_symbol (self, text->str);
  if (g_hash_table_size (self->symbols_by_text) < 2 * GW_N_SYMBOLS)
    cache_symbol (self, text->str, symbol);
  return symbol;
}

GwSymbolTable *
gw_symbol_table_new (void)
{
  GwSymbolTable *self = g_new0 (GwSymbolTable, 1);

  self->symbols_by_text = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->cached_text = g_string_new (nullptr);
  add_symbol (self, "█");
  return self;
}

void
gw_symbol_table_free (GwSymbolTable *self)
{
  g_hash_table_unref (self->symbols_by_text);
  g_ptr_array_unref (self->texts);
  g_string_free (self->cached_text, TRUE);
  g_free (self);
}

static bool
read_plain_cost (GwStringView text, GwSymbol *cost)
{
  *cost = 0;
  if (gw_string_view_get_length (text) > 4 || *text.start == '0')
    return false;
  for (const char *c = text.start; c < text.end; c++) {
    if (!g_ascii_isdigit (*c))
      return false;
    *cost = (GwSymbol) (*cost * 10 + (*c - '0'));
  }
  return true;
}

GwSymbol
gw_string_view_read_thousands (GwStringView text, bool allows_comma)
{
  char digits[4];
  gunichar separator;
  GwSymbol cost;

  if (gw_string_view_get_length (text) <= sizeof digits || !g_ascii_isdigit (*text.start) ||
      g_utf8_next_char (text.start + 1) != text.end - 3)
    return 0;
  separator = g_utf8_get_char (text.start + 1);
  if (!g_unichar_isspace (separator) && separator != '\'' && !(separator == ',' && allows_comma))
    return 0;

  digits[0] = *text.start;
  memcpy (digits + 1, text.end - 3, 3);
  return read_plain_cost ((GwStringView){ digits, digits + sizeof digits }, &cost) ? cost : 0;
}

GwSymbol
gw_symbol_table_intern (GwSymbolTable *self, GwStringView text)
{
  size_t length = gw_string_view_get_length (text);
  GwSymbol cost;

  if (length == 0)
    return GW_SYMBOL_BLANK;
  if (length == 1)
    return gw_symbol_from_ascii (*text.start);
  if (read_plain_cost (text, &cost))
    return cost;
  /* NumPy prints whole numbers as "0." and "12.". */
  if (text.end[-1] == '.' && length == 2 && *text.start == '0')
    return 0;
  if (text.end[-1] == '.' && read_plain_cost ((GwStringView){ text.start, text.end - 1 }, &cost))
    return cost;

  if (length > MAX_TOKEN_LENGTH)
    length = (size_t) (g_utf8_prev_char (text.start + MAX_TOKEN_LENGTH + 1) - text.start);
  if (length != self->cached_text->len ||
      memcmp (text.start, self->cached_text->str, length) != 0) {
    g_string_append_len (g_string_truncate (self->cached_text, 0), text.start, (gssize) length);
    self->cached_symbol = lookup_symbol (self, self->cached_text);
  }
  return self->cached_symbol;
}

static const char *
get_symbol_text (const GwSymbolTable *self, GwSymbol symbol)
{
  const guint index = (guint) symbol - GW_SYMBOL_BLOCK;

  return index < self->texts->len ? g_ptr_array_index (self->texts, index) : "...";
}

char *
gw_symbol_table_to_string (const GwSymbolTable *self, GwSymbol symbol)
{
  const char ascii = (char) (symbol - GW_SYMBOL (0));

  if (gw_symbol_is_number (symbol))
    return g_strdup_printf ("%d", symbol);
  if (symbol >= GW_SYMBOL_BLOCK)
    return g_strdup (get_symbol_text (self, symbol));
  return g_ascii_iscntrl (ascii) ? g_strdup_printf ("U+%04X", (unsigned) ascii)
                                 : g_strndup (&ascii, 1);
}

bool
gw_symbol_table_is_word (const GwSymbolTable *self, GwSymbol symbol)
{
  const char *token;

  if (symbol <= GW_SYMBOL_BLOCK)
    return false;
  token = get_symbol_text (self, symbol);
  return *g_utf8_next_char (token) != '\0' && !g_ascii_isdigit (token[token[0] == '-' ? 1 : 0]);
}

GwSymbolRole
gw_symbol_get_default_role (GwSymbol symbol)
{
  switch (symbol) {
  case GW_SYMBOL ('#'):
  case GW_SYMBOL ('%'):
  case GW_SYMBOL ('X'):
  case GW_SYMBOL ('*'):
  case GW_SYMBOL ('@'):
  case GW_SYMBOL_BLOCK:
    return GW_ROLE_WALL;
  case GW_SYMBOL ('.'):
  case GW_SYMBOL ('O'):
  case GW_SYMBOL_BLANK:
    return GW_ROLE_FLOOR;
  case GW_SYMBOL ('S'):
  case GW_SYMBOL ('A'):
  case GW_SYMBOL ('P'):
    return GW_ROLE_START;
  case GW_SYMBOL ('G'):
  case GW_SYMBOL ('E'):
  case GW_SYMBOL ('B'):
    return GW_ROLE_GOAL;
  default:
    return gw_symbol_is_number (symbol) ? GW_ROLE_COST : GW_ROLE_UNKNOWN;
  }
}
