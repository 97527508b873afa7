#include "grid/gw-coordinates.h"

#include "grid/gw-search-config.h"

#include <glib/gi18n.h>
#include <inttypes.h>

static const char *const names[GW_N_COORDINATES] = { "rc0", "rc1", "xy0", "xy1" };

static bool
has_column_first (GwCoordinateSystem self)
{
  return self == GW_COORDINATES_XY0 || self == GW_COORDINATES_XY1;
}

const char *
gw_coordinate_system_get_name (GwCoordinateSystem self)
{
  return names[self];
}

bool
gw_coordinate_system_parse (const char *name, GwCoordinateSystem *self)
{
  const int index = gw_find_name (name, names, GW_N_COORDINATES);

  if (index >= 0)
    *self = (GwCoordinateSystem) index;
  return index >= 0;
}

const char *
gw_coordinate_system_get_title (GwCoordinateSystem self)
{
  static const char *const titles[GW_N_COORDINATES] = {
    N_ ("(row, column) from 0"),
    N_ ("(row, column) from 1"),
    N_ ("(x, y) from 0"),
    N_ ("(x, y) from 1"),
  };

  return _ (titles[self]);
}

const char *
gw_coordinate_system_get_row_axis (GwCoordinateSystem self)
{
  return has_column_first (self) ? "y" : C_ ("axis", "row");
}

const char *
gw_coordinate_system_get_col_axis (GwCoordinateSystem self)
{
  return has_column_first (self) ? "x" : C_ ("axis", "col");
}

int32_t
gw_coordinate_system_get_origin (GwCoordinateSystem self)
{
  return self == GW_COORDINATES_RC1 || self == GW_COORDINATES_XY1;
}

GwCell
gw_coordinate_system_read (GwCoordinateSystem self, int32_t first, int32_t second)
{
  const int32_t origin = gw_coordinate_system_get_origin (self);

  if (has_column_first (self))
    return (GwCell){ second - origin, first - origin };
  return (GwCell){ first - origin, second - origin };
}

GwSmallString
gw_format_cell (GwCell cell, GwCoordinateSystem coordinates)
{
  const int32_t origin = gw_coordinate_system_get_origin (coordinates);
  const bool is_swapped = has_column_first (coordinates);
  GwSmallString result;

  g_snprintf (result.text, sizeof result.text, "(%d, %d)",
              (is_swapped ? cell.column : cell.row) + origin,
              (is_swapped ? cell.row : cell.column) + origin);
  return result;
}

static GwSmallString
format_cost (GwCost cost, const char *fraction_format)
{
  GwSmallString result;

  if (cost % GW_COST_ONE == 0)
    g_snprintf (result.text, sizeof result.text, "%" PRIu64, cost / GW_COST_ONE);
  else
    g_ascii_formatd (result.text, sizeof result.text, fraction_format, gw_cost_to_double (cost));
  return result;
}

GwSmallString
gw_format_cost (GwCost cost)
{
  return format_cost (cost, "%.2f");
}

GwSmallString
gw_format_brief_cost (GwCost cost)
{
  return format_cost (cost, "%.1f");
}

GwSmallString
gw_format_count (uint64_t count)
{
  char digits[24];
  const int digit_count = g_snprintf (digits, sizeof digits, "%" PRIu64, count);
  GwSmallString result = { "" };
  char *end = result.text;

  /* English and Chinese group digits alike, whether or not their locale is installed. */
  for (int i = 0; i < digit_count; i++) {
    if (i > 0 && (digit_count - i) % 3 == 0)
      *end++ = ',';
    *end++ = digits[i];
  }
  return result;
}

GwSmallString
gw_format_total (GwCost cost)
{
  const GwSmallString plain = gw_format_cost (cost);
  char *fraction;
  GwSmallString result = gw_format_count (g_ascii_strtoull (plain.text, &fraction, 10));

  g_strlcat (result.text, fraction, sizeof result.text);
  return result;
}
