#include "render/gw-edit-overlay.h"

#include <math.h>

/* In pixels. */
constexpr double HANDLE_LENGTH = 32;
constexpr double HANDLE_THICKNESS = 4;
constexpr double HANDLE_OFFSET = 6;     /* From the grid's edge to the handle's center line. */
constexpr double MOUSE_HIT_MARGIN = 18; /* From the grid's edge, and from the handle's ends. */
constexpr double TOUCH_HIT_MARGIN = 32;
constexpr double TOUCH_OVERLAP = 6; /* How far the touch target extends into the grid. */
constexpr double SELECTION_DASH = 6;

/* Sets @midpoint to the middle of the visible part of the edge that has @handle. Returns false if
 * that edge is out of view. */
static bool
find_edge_midpoint (const GwViewport *view, GwHandle handle, GwPoint *midpoint)
{
  const GwRectangle area = view->visible_area;

  if (handle == GW_HANDLE_RIGHT) {
    *midpoint = (GwPoint){ area.x + area.width, round (area.y + area.height / 2) };
    return view->origin.x + view->column_count * view->cell_size <= midpoint->x + 1;
  }
  *midpoint = (GwPoint){ round (area.x + area.width / 2), area.y + area.height };
  return view->origin.y + view->row_count * view->cell_size <= midpoint->y + 1;
}

GwHandle
gw_find_resize_handle (const GwViewport *view, GwPoint point, bool is_touch)
{
  const double hit_margin = is_touch ? TOUCH_HIT_MARGIN : MOUSE_HIT_MARGIN;
  const double overlap = is_touch ? MIN (TOUCH_OVERLAP, view->cell_size / 4) : 0;

  for (GwHandle handle = GW_HANDLE_RIGHT; handle <= GW_HANDLE_BOTTOM; handle++) {
    GwPoint midpoint;
    const bool is_visible = find_edge_midpoint (view, handle, &midpoint);
    const double across = handle == GW_HANDLE_RIGHT ? point.x - midpoint.x : point.y - midpoint.y;
    const double along = handle == GW_HANDLE_RIGHT ? point.y - midpoint.y : point.x - midpoint.x;

    if (is_visible && across >= -overlap && across <= hit_margin &&
        fabs (along) <= HANDLE_LENGTH / 2 + hit_margin)
      return handle;
  }
  return GW_HANDLE_NONE;
}

static void
paint_handle (cairo_t *cr, const GwViewport *view, GwHandle handle, bool is_active,
              const GwPalette *palette)
{
  GwPoint midpoint;

  if (!find_edge_midpoint (view, handle, &midpoint))
    return;
  if (handle == GW_HANDLE_RIGHT) {
    cairo_move_to (cr, midpoint.x + HANDLE_OFFSET, midpoint.y - HANDLE_LENGTH / 2);
    cairo_rel_line_to (cr, 0, HANDLE_LENGTH);
  } else {
    cairo_move_to (cr, midpoint.x - HANDLE_LENGTH / 2, midpoint.y + HANDLE_OFFSET);
    cairo_rel_line_to (cr, HANDLE_LENGTH, 0);
  }
  gw_set_color_with_alpha (cr, is_active ? palette->pointer : palette->dim_text,
                           is_active ? 1 : 0.5);
  cairo_set_line_width (cr, is_active ? HANDLE_THICKNESS * 1.5 : HANDLE_THICKNESS);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
paint_selection (const GwEditOverlay *self, cairo_t *cr, const GwViewport *view,
                 const GwPalette *palette)
{
  const GwRectangle area = view->content_area;
  const double size = view->cell_size;
  const double x = view->origin.x + self->selection.origin.column * size;
  const double y = view->origin.y + self->selection.origin.row * size;
  /* Edges out of view are moved to just outside the clip, which bounds the number of dashes. */
  const double left = round (MAX (x, area.x - SELECTION_DASH));
  const double top = round (MAX (y, area.y - SELECTION_DASH));
  const double right =
    round (MIN (x + self->selection.column_count * size, area.x + area.width + SELECTION_DASH));
  const double bottom =
    round (MIN (y + self->selection.row_count * size, area.y + area.height + SELECTION_DASH));

  if (right < left || bottom < top)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, area.x - 2, area.y - 2, area.width + 4, area.height + 4);
  cairo_clip (cr);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  gw_set_color_with_alpha (cr, palette->pointer, 0.12);
  cairo_fill_preserve (cr);

  /* Dashes over a wider line in the floor color contrast with any cell. */
  gw_set_color (cr, palette->floor);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  gw_set_color (cr, palette->pointer);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, (const double[]){ SELECTION_DASH, SELECTION_DASH / 2 }, 2, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Rows × columns, above and to the right of the pointer, where a hand does not cover it. */
static void
paint_gesture_size (const GwEditOverlay *self, cairo_t *cr, const GwViewport *view,
                    const GwPalette *palette)
{
  const GwRectangle area = view->content_area;
  g_autofree char *text =
    g_strdup_printf ("%d × %d", self->gesture_bounds.row_count, self->gesture_bounds.column_count);
  const double height = view->font_size * 1.9;
  double width;
  GwPoint center;

  gw_use_number_font (cr, view->font_size * 1.1, PANGO_WEIGHT_BOLD);
  width = gw_measure_number (cr, text) + height * 0.8;
  center = (GwPoint){
    CLAMP (self->pointer.x + width / 2 + height / 2, area.x + width / 2,
           area.x + area.width - width / 2),
    CLAMP (self->pointer.y - height * 1.2, area.y + height / 2, area.y + area.height - height / 2),
  };
  gw_add_capsule (cr, center, width, height);
  gw_set_color (cr, palette->floor);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  gw_set_color (cr, palette->pointer);
  cairo_fill (cr);
  gw_set_color (cr, palette->floor);
  gw_show_number (cr, center, text);
}

/* Below the grid's right corner, but never over the bottom handle. */
static void
paint_coordinates (const GwEditOverlay *self, cairo_t *cr, const GwViewport *view,
                   const GwPalette *palette)
{
  const GwRectangle area = view->visible_area;
  const GwSmallString text = gw_format_cell (self->cell, self->coordinates);
  double width;
  double left;

  gw_use_number_font (cr, view->font_size, PANGO_WEIGHT_NORMAL);
  width = gw_measure_number (cr, text.text);
  left = MAX (area.x + area.width - width, area.x + area.width / 2 + HANDLE_LENGTH);
  gw_set_color (cr, palette->dim_text);
  gw_show_number (cr, (GwPoint){ left + width / 2, area.y + area.height + view->font_size * 0.8 },
                  text.text);
}

void
gw_edit_overlay_paint (const GwEditOverlay *self, cairo_t *cr, const GwViewport *view,
                       const GwPalette *palette)
{
  cairo_save (cr);
  if (self->selection.row_count > 0)
    paint_selection (self, cr, view, palette);
  for (GwHandle handle = GW_HANDLE_RIGHT; self->has_handles && handle <= GW_HANDLE_BOTTOM; handle++)
    paint_handle (cr, view, handle, handle == self->active_handle, palette);
  if (self->has_cell)
    paint_coordinates (self, cr, view, palette);
  if (self->gesture_bounds.row_count > 1 || self->gesture_bounds.column_count > 1)
    paint_gesture_size (self, cr, view, palette);
  cairo_restore (cr);
}
