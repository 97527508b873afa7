#include "export/gw-slide-text.h"

#include <math.h>

constexpr int MIN_FONT_SIZE = 12;
constexpr double MIN_FONT_SCALE = 0.75;

int
gw_get_text_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_pixel_size (layout, nullptr, &height);
  return height;
}

/* Returns the layout of @text in @style, ellipsized to @max_width unless that is negative. @cr owns
 * it: most lines recur in later frames, and shaping a line takes longer than drawing it. */
static PangoLayout *
get_line_layout (cairo_t *cr, const char *text, GwTextStyle style, double max_width)
{
  static const cairo_user_data_key_t cache_key;
  const int width = max_width < 0 ? -1 : pango_units_from_double (max_width);
  g_autofree char *key =
    g_strdup_printf ("%ld %d %d %s", lround (style.size), style.is_bold, width, text);
  GHashTable *cache = cairo_get_user_data (cr, &cache_key);

  if (cache == nullptr) {
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
    cairo_set_user_data (cr, &cache_key, cache, (cairo_destroy_func_t) g_hash_table_unref);
  }

  PangoLayout *layout = g_hash_table_lookup (cache, key);

  if (layout != nullptr)
    return layout;
  layout = gw_create_text_layout (cr, text, style.size,
                                  style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  if (width >= 0) {
    pango_layout_set_auto_dir (layout, FALSE);
    pango_layout_set_width (layout, width);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  g_hash_table_insert (cache, g_steal_pointer (&key), layout);
  return layout;
}

double
gw_show_line (cairo_t *cr, const char *text, GwTextStyle style, GwRectangle box)
{
  PangoLayout *layout = get_line_layout (cr, text, style, -1);
  int width;

  pango_layout_get_pixel_size (layout, &width, nullptr);
  if (width > box.width) {
    style.size = floor (style.size * MAX (MIN_FONT_SCALE, 0.97 * box.width / width));
    layout = get_line_layout (cr, text, style, MAX (0, box.width));
    pango_layout_get_pixel_size (layout, &width, nullptr);
  }

  gw_set_color (cr, style.color);
  cairo_move_to (cr, round (box.x + (box.width - width) * style.align),
                 round (box.y + (box.height - gw_get_text_height (layout)) / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return width;
}

PangoLayout *
gw_fit_paragraph (cairo_t *cr, const char *text, double size, double width, double height)
{
  for (int font_size = (int) size;; font_size--) {
    PangoLayout *layout = gw_create_text_layout (cr, text, font_size, PANGO_WEIGHT_NORMAL);

    pango_layout_set_width (layout, pango_units_from_double (width));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    if (gw_get_text_height (layout) <= height)
      return layout;
    if (font_size <= MIN_FONT_SIZE) {
      pango_layout_set_height (layout, pango_units_from_double (height));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      return layout;
    }
    g_object_unref (layout);
  }
}
