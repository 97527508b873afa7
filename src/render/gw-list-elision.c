#include "render/gw-list-elision.h"

static void
append_row_range (GArray *lines, uint32_t first, uint32_t end)
{
  /* A gap line is as tall as a row, so a single row is never elided. */
  const GwElidedRow line = { first, end - first > 1 ? end - first : 0 };

  if (first < end)
    g_array_append_val (lines, line);
}

/* Fills @lines so that the first @n_front rows and the @pinned rows are visible. */
static void
build_lines (GArray *lines, uint32_t n_rows, uint32_t n_front, const uint32_t *pinned,
             uint32_t n_pinned)
{
  g_array_set_size (lines, 0);
  for (uint32_t row = 0; row < n_rows;) {
    uint32_t next_visible = row < n_front ? row : n_rows;

    for (uint32_t i = 0; i < n_pinned; i++) {
      if (pinned[i] >= row)
        next_visible = MIN (next_visible, pinned[i]);
    }
    append_row_range (lines, row, next_visible);
    append_row_range (lines, next_visible, MIN (next_visible + 1, n_rows));
    row = next_visible + 1;
  }
}

GArray *
gw_elide_rows (uint32_t n_rows, const uint32_t *pinned, uint32_t n_pinned, uint32_t n_lines)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (GwElidedRow));

  for (;; n_pinned--) {
    build_lines (lines, n_rows, 1, pinned, n_pinned);
    if (lines->len <= n_lines || n_pinned == 0)
      break;
  }
  for (uint32_t n_front = n_lines; n_front > 0; n_front--) {
    build_lines (lines, n_rows, n_front, pinned, n_pinned);
    if (lines->len <= n_lines)
      break;
  }
  g_array_set_size (lines, MIN (lines->len, n_lines));
  return lines;
}
