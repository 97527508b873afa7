#include "formats/gw-image-reader.h"

#include "formats/common/gw-endpoints.h"
#include "formats/gw-image-decoder.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

constexpr int N_CHANNELS = 3;
constexpr int WHITE = 255;
constexpr int MIN_FLOOR_LUMINANCE = 128;
constexpr int N_OPENINGS = 2;
constexpr int MAX_PIXEL_ART_SIDE = 64; /* In pixels. */

typedef struct {
  int32_t channels[N_CHANNELS];
} Color;

/* A rectangle in pixels. @right and @bottom are exclusive. */
typedef struct {
  int32_t left;
  int32_t top;
  int32_t right;
  int32_t bottom;
} Box;

/* The pixel coordinate at which each row, or each column, of cells is sampled. */
typedef struct {
  int32_t n_cells;
  int32_t pixels[GW_IMAGE_MAX_SIDE];
} Axis;

typedef struct {
  const uint8_t *pixels;
  size_t stride;
  bool has_alpha;
  Box bounds;
  uint8_t *is_dark; /* For each pixel, row by row. */
  Axis rows;
  Axis columns;
} Image;

/* Returns the color of pixel (@x, @y), composited over white. */
static inline Color
get_pixel_color (const Image *self, int32_t x, int32_t y)
{
  const uint8_t *pixel =
    self->pixels + (size_t) y * self->stride + (size_t) x * (N_CHANNELS + self->has_alpha);
  Color color = { { pixel[0], pixel[1], pixel[2] } };

  for (size_t i = 0; self->has_alpha && i < N_CHANNELS; i++)
    color.channels[i] = WHITE - (WHITE - pixel[i]) * pixel[N_CHANNELS] / WHITE;
  return color;
}

/* Rec. 601 luma, from 0 to 255. */
static inline int32_t
get_luminance (Color color)
{
  return (77 * color.channels[0] + 150 * color.channels[1] + 29 * color.channels[2]) / 256;
}

static inline uint8_t *
get_mask_row (const Image *self, int32_t y)
{
  return self->is_dark + (size_t) y * (size_t) self->bounds.right;
}

/* Fills the is_dark mask. Returns the bounding box of the dark pixels; its right is 0 if there are
 * none. */
static Box
threshold_image (Image *self)
{
  Box box = { .left = self->bounds.right, .top = self->bounds.bottom };

  for (int32_t y = 0; y < self->bounds.bottom; y++) {
    uint8_t *is_dark = get_mask_row (self, y);
    int32_t right = self->bounds.right;
    const uint8_t *first;

    for (int32_t x = 0; x < right; x++)
      is_dark[x] = get_luminance (get_pixel_color (self, x, y)) < MIN_FLOOR_LUMINANCE;
    first = memchr (is_dark, true, (size_t) right);
    if (first == nullptr)
      continue;
    while (!is_dark[right - 1])
      right--;
    box = (Box){ MIN (box.left, (int32_t) (first - is_dark)), MIN (box.top, y),
                 MAX (box.right, right), y + 1 };
  }
  return box;
}

/* Samples each run at its center. Returns whether every run is at least 2 pixels long. */
static bool
divide_axis (Axis *axis, const uint8_t *begins_run, int32_t begin, int32_t limit)
{
  int32_t start = begin;

  axis->n_cells = 0;
  for (int32_t end = begin + 1; end <= limit; end++) {
    if (end < limit && !begins_run[end])
      continue;
    if (end - start < 2)
      return false;
    axis->pixels[axis->n_cells++] = (start + end) / 2;
    start = end;
  }
  return true;
}

static void
sample_every_pixel (Axis *axis, int32_t begin, int32_t limit)
{
  axis->n_cells = limit - begin;
  for (int32_t i = 0; i < axis->n_cells; i++)
    axis->pixels[i] = begin + i;
}

/* Divides @box into cells: runs of identical rows and columns, or else single pixels. */
static void
divide_into_cells (Image *self, Box box)
{
  uint8_t row_begins_run[GW_IMAGE_MAX_SIDE] = {};
  uint8_t column_begins_run[GW_IMAGE_MAX_SIDE] = {};

  for (int32_t y = box.top; y < box.bottom; y++) {
    const uint8_t *is_dark = get_mask_row (self, y);

    row_begins_run[y] =
      y == box.top || memcmp (is_dark + box.left, get_mask_row (self, y - 1) + box.left,
                              (size_t) (box.right - box.left)) != 0;
    if (!row_begins_run[y])
      continue;
    for (int32_t x = box.left + 1; x < box.right; x++)
      column_begins_run[x] |= is_dark[x] ^ is_dark[x - 1];
  }
  if (!divide_axis (&self->rows, row_begins_run, box.top, box.bottom) ||
      !divide_axis (&self->columns, column_begins_run, box.left, box.right)) {
    sample_every_pixel (&self->rows, box.top, box.bottom);
    sample_every_pixel (&self->columns, box.left, box.right);
  }
}

static inline bool
is_wall (const Image *self, int32_t row, int32_t column)
{
  return get_mask_row (self, self->rows.pixels[row])[self->columns.pixels[column]];
}

static int32_t
count_border_cells (const Image *self, bool counts_walls)
{
  int32_t count = 0;

  for (int32_t row = 0; row < self->rows.n_cells; row++) {
    const bool is_edge = row == 0 || row == self->rows.n_cells - 1;
    const int32_t step = is_edge ? 1 : MAX (self->columns.n_cells - 1, 1);

    for (int32_t column = 0; column < self->columns.n_cells; column += step)
      count += is_wall (self, row, column) == counts_walls;
  }
  return count;
}

static int32_t
count_walls (const Image *self)
{
  int32_t count = 0;

  for (int32_t row = 0; row < self->rows.n_cells; row++) {
    for (int32_t column = 0; column < self->columns.n_cells; column++)
      count += is_wall (self, row, column);
  }
  return count;
}

static bool
has_floor (const Image *self)
{
  return count_walls (self) < self->rows.n_cells * self->columns.n_cells;
}

/* Whether the cells are a maze with an outer wall, rather than obstacles in a field. */
static bool
has_wall_border (const Image *self)
{
  const int32_t perimeter = 2 * (self->rows.n_cells + self->columns.n_cells);

  return count_border_cells (self, false) <= MAX (N_OPENINGS, perimeter / 8) && has_floor (self);
}

/* Rejects an inverted maze: a light border with two dark gaps around a largely dark interior. */
static bool
check_polarity (const Image *self, const GwGridBuilder *builder, GError **error)
{
  if (builder->options->starts != nullptr || count_border_cells (self, true) != N_OPENINGS ||
      count_walls (self) * 3 < self->rows.n_cells * self->columns.n_cells)
    return true;
  gw_set_error (error, GW_ERROR_INVALID,
                _ ("The image appears to have light walls, but dark pixels are read as walls. "
                   "Invert its colours."));
  return gw_grid_builder_append_error_hint (builder, error,
                                            _ ("Or use --start R,C and --goal R,C."));
}

/* Sets @mean_colors to the mean colors of floor and wall, in that order. */
static void
compute_mean_colors (const Image *self, Color mean_colors[2])
{
  int64_t sums[2][N_CHANNELS] = {};
  int64_t counts[2] = {};

  for (int32_t row = 0; row < self->rows.n_cells; row++) {
    for (int32_t column = 0; column < self->columns.n_cells; column++) {
      const Color color =
        get_pixel_color (self, self->columns.pixels[column], self->rows.pixels[row]);
      const bool color_class = is_wall (self, row, column);

      counts[color_class]++;
      for (size_t i = 0; i < N_CHANNELS; i++)
        sums[color_class][i] += color.channels[i];
    }
  }
  for (size_t color_class = 0; color_class < 2; color_class++) {
    for (size_t i = 0; i < N_CHANNELS; i++)
      mean_colors[color_class].channels[i] =
        (int32_t) (sums[color_class][i] / MAX (counts[color_class], 1));
  }
}

/* Rejects a third color, as in an annotation or a photograph, since its role is unknown. */
static bool
check_colors (const Image *self, GError **error)
{
  Color mean_colors[2];
  int32_t tolerance;

  compute_mean_colors (self, mean_colors);
  tolerance = (get_luminance (mean_colors[0]) - get_luminance (mean_colors[1])) / 4;
  for (int32_t row = 0; row < self->rows.n_cells; row++) {
    for (int32_t column = 0; column < self->columns.n_cells; column++) {
      const int32_t x = self->columns.pixels[column];
      const int32_t y = self->rows.pixels[row];
      const Color color = get_pixel_color (self, x, y);
      const Color *mean = &mean_colors[is_wall (self, row, column)];

      for (size_t i = 0; i < N_CHANNELS; i++) {
        if (abs (color.channels[i] - mean->channels[i]) > tolerance)
          return gw_set_error (
            error, GW_ERROR_INVALID,
            _ ("The image is not a maze in two colours: the pixel at x = %d, y = %d is "
               "neither wall nor floor. Use a sharp image of dark walls on a light floor, "
               "not an annotated image or a photograph."),
            x, y);
      }
    }
  }
  return true;
}

/* Rejects text, a logo or a captioned maze, whose corners the background would connect. */
static bool
check_grid_alignment (const Image *self, const GwGridBuilder *builder, GError **error)
{
  const Box bounds = self->bounds;

  if (builder->options->fills_missing_endpoints || builder->options->starts != nullptr ||
      self->rows.n_cells < bounds.bottom || self->columns.n_cells < bounds.right ||
      MAX (bounds.right, bounds.bottom) <= MAX_PIXEL_ART_SIDE ||
      count_border_cells (self, true) > 0)
    return true;
  gw_set_error (error, GW_ERROR_AMBIGUOUS,
                _ ("The image does not look like a grid: its dark regions are not aligned in "
                   "rows and columns. Crop it to the maze."));
  return gw_grid_builder_append_error_hint (
    builder, error, _ ("To read each pixel as a cell, use --start R,C and --goal R,C."));
}

static bool
read_cells (Image *self, GwGridBuilder *builder, GError **error)
{
  const Box dark_bounds = threshold_image (self);
  bool has_margin = memcmp (&dark_bounds, &self->bounds, sizeof dark_bounds) != 0;

  if (dark_bounds.right == 0)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The image contains no maze: no pixel is dark enough to be a wall."));

  /* Crop the margin, which would be a path around the maze. */
  divide_into_cells (self, dark_bounds);
  if (has_margin && !has_wall_border (self)) {
    has_margin = false;
    divide_into_cells (self, self->bounds);
  }
  if (!has_floor (self))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The image contains no maze: no cell is light enough to be floor."));
  if (!check_colors (self, error) || !check_polarity (self, builder, error) ||
      !check_grid_alignment (self, builder, error))
    return false;
  if (self->rows.n_cells > GW_GRID_MAX_SIDE || self->columns.n_cells > GW_GRID_MAX_SIDE)
    return gw_set_grid_too_large_error (error);

  builder->grid = gw_grid_new (self->rows.n_cells, self->columns.n_cells);
  for (int32_t row = 0; row < builder->grid->row_count; row++) {
    uint16_t *costs = gw_grid_get_row_costs (builder->grid, row);

    for (int32_t column = 0; column < builder->grid->column_count; column++)
      costs[column] = is_wall (self, row, column) ? GW_WALL : GW_FLOOR;
  }
  gw_grid_builder_append_summary (builder,
                                  _ ("Read %d × %d cells from a picture, with dark as wall"),
                                  builder->grid->row_count, builder->grid->column_count);
  if (has_margin)
    gw_grid_builder_append_summary (builder, _ ("its margin left out"));
  return true;
}

/* Replaces the generic error, which suggests marking the endpoints with letters. */
static bool
check_endpoints (const GwGridBuilder *builder, GError **error)
{
  const GwReadOptions *options = builder->options;
  GwCell endpoints[2];

  if (options->fills_missing_endpoints || options->finds_components ||
      (options->starts != nullptr && options->goals != nullptr) ||
      gw_endpoints_find_default (builder->grid, endpoints))
    return true;
  gw_set_error (error, GW_ERROR_AMBIGUOUS,
                _ ("The image has %d × %d cells, but no start or goal: its border does not have "
                   "exactly two one-cell openings."),
                builder->grid->row_count, builder->grid->column_count);
  return gw_grid_builder_append_error_hint (builder, error, _ ("Use --start R,C and --goal R,C."));
}

bool
gw_image_reader_read (GBytes *bytes, GwGridBuilder *builder, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = gw_image_decode (bytes, error);
  g_autofree Image *self = g_new0 (Image, 1);
  g_autofree uint8_t *is_dark = nullptr;

  if (pixbuf == nullptr || !gw_grid_builder_check_no_symbols (builder, error))
    return false;

  self->pixels = gdk_pixbuf_read_pixels (pixbuf);
  self->stride = (size_t) gdk_pixbuf_get_rowstride (pixbuf);
  self->has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  self->bounds = (Box){ 0, 0, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  is_dark = g_malloc0_n ((size_t) self->bounds.right, (size_t) self->bounds.bottom);
  self->is_dark = is_dark;
  return read_cells (self, builder, error) && check_endpoints (builder, error) &&
         gw_endpoints_resolve (builder, error);
}
