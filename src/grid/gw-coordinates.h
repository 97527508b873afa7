/* Coordinate systems, and the formatting of cells and costs. */

#pragma once

#include "grid/gw-cell.h"

/* x is the column; the digit is where counting starts. So bit 0 of a value is its origin, and
 * bit 1 swaps the axes. */
typedef enum {
  GW_COORDINATES_RC0,
  GW_COORDINATES_RC1,
  GW_COORDINATES_XY0,
  GW_COORDINATES_XY1,
} GwCoordinateSystem;

enum {
  GW_N_COORDINATES = GW_COORDINATES_XY1 + 1,
};

/* A short string, returned by value so that there is nothing to free:
 * printf ("%s", gw_format_cell (cell, coordinates).text). */
typedef struct {
  char text[32];
} GwSmallString;

/* The name used in files and options, such as "xy1". */
const char *gw_coordinate_system_get_name (GwCoordinateSystem self);
bool gw_coordinate_system_parse (const char *name, GwCoordinateSystem *self);

/* Returns the translated title, such as "(x, y) from 1". */
const char *gw_coordinate_system_get_title (GwCoordinateSystem self);
const char *gw_coordinate_system_get_row_axis (GwCoordinateSystem self);
const char *gw_coordinate_system_get_col_axis (GwCoordinateSystem self);

/* The number of the first row and of the first column. */
int32_t gw_coordinate_system_get_origin (GwCoordinateSystem self);

/* Returns the cell that is written (@first, @second) in @self. */
GwCell gw_coordinate_system_read (GwCoordinateSystem self, int32_t first, int32_t second);

/* "(2, 3)" */
GwSmallString gw_format_cell (GwCell cell, GwCoordinateSystem coordinates);

/* "7" or "7.41" */
GwSmallString gw_format_cost (GwCost cost);

/* "7" or "7.4", for the inside of a cell. */
GwSmallString gw_format_brief_cost (GwCost cost);

/* "12,345" */
GwSmallString gw_format_count (uint64_t count);

/* "12,345" or "12,345.41", for the cost of a whole path. */
GwSmallString gw_format_total (GwCost cost);
