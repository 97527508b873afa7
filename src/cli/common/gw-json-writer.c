#include "cli/common/gw-json-writer.h"

#include <math.h>
#include <stdio.h>

/* 10^14: the smallest integer that has all 15 significant digits of a printed double. */
constexpr double MIN_SIGNIFICAND = 1e14;

/* printf() would take several times as long as the search that found the path. */
static void
print_count (uint64_t count)
{
  char digits[20];
  size_t digit_count = 0;

  do {
    digits[digit_count++] = (char) ('0' + count % 10);
    count /= 10;
  } while (count > 0);

  while (digit_count > 0)
    putchar_unlocked (digits[--digit_count]);
}

/* Prints @value, from 1 to MIN_SIGNIFICAND, with 15 significant digits and no trailing zeros.
 * printf() is too slow for a matrix of millions of distances. */
static void
print_decimal (double value)
{
  char digits[15];
  size_t digit_count = 0;
  uint64_t scale = 1;

  while (value * (double) scale < MIN_SIGNIFICAND)
    scale *= 10;

  const uint64_t significand = (uint64_t) llrintl ((long double) value * scale);

  print_count (significand / scale);
  for (uint64_t fraction = significand % scale; scale > 1; scale /= 10, fraction /= 10) {
    if (digit_count > 0 || fraction % 10 != 0)
      digits[digit_count++] = (char) ('0' + fraction % 10);
  }
  if (digit_count > 0)
    putchar_unlocked ('.');
  while (digit_count > 0)
    putchar_unlocked (digits[--digit_count]);
}

static void
begin_value (GwJsonWriter *self, const char *key)
{
  if (self->needs_comma)
    putchar_unlocked (',');
  if (key != nullptr)
    printf ("\"%s\":", key);
  self->needs_comma = true;
}

GwJsonWriter
gw_json_writer_begin (void)
{
  putchar_unlocked ('{');
  return (GwJsonWriter){ .needs_comma = false };
}

void
gw_json_writer_end (GwJsonWriter *self)
{
  puts ("}");
}

void
gw_json_writer_add_null (GwJsonWriter *self, const char *key)
{
  begin_value (self, key);
  printf ("null");
}

void
gw_json_writer_add_bool (GwJsonWriter *self, const char *key, bool value)
{
  begin_value (self, key);
  printf ("%s", value ? "true" : "false");
}

void
gw_json_writer_add_count (GwJsonWriter *self, const char *key, uint64_t value)
{
  begin_value (self, key);
  print_count (value);
}

void
gw_json_writer_add_double (GwJsonWriter *self, const char *key, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  begin_value (self, key);
  if (value >= 1 && value < MIN_SIGNIFICAND)
    print_decimal (value);
  else
    printf ("%s", g_ascii_formatd (text, sizeof text, "%.15g", value));
}

void
gw_json_writer_add_string (GwJsonWriter *self, const char *key, const char *value)
{
  g_autofree char *valid_text = g_utf8_make_valid (value, -1);

  begin_value (self, key);
  putchar_unlocked ('"');
  for (const char *c = valid_text; *c != '\0'; c++) {
    if (*c == '"' || *c == '\\' || g_ascii_iscntrl (*c))
      printf ("\\u%04x", (unsigned) *c);
    else if ((guchar) *c == 0xc2 && g_unichar_iscntrl (g_utf8_get_char (c)))
      printf ("\\u%04x", (guchar) * ++c); /* U+0080 to U+009F: the second byte is the code point. */
    else
      putchar_unlocked (*c);
  }
  putchar_unlocked ('"');
}

void
gw_json_writer_add_cell (GwJsonWriter *self, const char *key, GwCell cell)
{
  begin_value (self, key);
  putchar_unlocked ('[');
  print_count ((uint64_t) cell.row);
  putchar_unlocked (',');
  print_count ((uint64_t) cell.column);
  putchar_unlocked (']');
}

void
gw_json_writer_begin_array (GwJsonWriter *self, const char *key)
{
  begin_value (self, key);
  putchar_unlocked ('[');
  self->needs_comma = false;
}

void
gw_json_writer_end_array (GwJsonWriter *self)
{
  putchar_unlocked (']');
  self->needs_comma = true;
}

void
gw_json_writer_begin_object (GwJsonWriter *self, const char *key)
{
  begin_value (self, key);
  *self = gw_json_writer_begin ();
}

void
gw_json_writer_end_object (GwJsonWriter *self)
{
  putchar_unlocked ('}');
  self->needs_comma = true;
}
