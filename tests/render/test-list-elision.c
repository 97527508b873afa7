#include "render/gw-list-elision.h"

static void
assert_elision (uint32_t n_rows, const uint32_t *pinned, uint32_t n_pinned, uint32_t n_lines,
                const char *expected)
{
  g_autoptr (GArray) lines = gw_elide_rows (n_rows, pinned, n_pinned, n_lines);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (uint32_t i = 0; i < lines->len; i++) {
    const GwElidedRow line = g_array_index (lines, GwElidedRow, i);

    g_string_append_printf (text, line.n_hidden > 0 ? "[%u] " : "%u ",
                            line.n_hidden > 0 ? line.n_hidden : line.row);
  }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_elides_rows (void)
{
  assert_elision (0, nullptr, 0, 5, "");
  assert_elision (5, (uint32_t[]){ 4 }, 1, 5, "0 1 2 3 4");
  assert_elision (6, (uint32_t[]){ 5 }, 1, 5, "0 1 2 [2] 5");
  assert_elision (19, (uint32_t[]){ 17, 18 }, 2, 6, "0 1 2 [14] 17 18");
  assert_elision (50, (uint32_t[]){ 10, 12 }, 2, 7, "0 1 [8] 10 11 12 [37]");
  assert_elision (50, (uint32_t[]){ 30, 10, 20 }, 3, 4, "0 [29] 30 [19]");
  assert_elision (8000000, nullptr, 0, 3, "0 1 [7999998]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/list-elision/elides-rows", test_elides_rows);
  return g_test_run ();
}
