#include "formats/gw-grid-file.h"
#include "gw-test-support.h"
#include "io/gw-file-read.h"

#include <string.h>

#define BYTES_FROM_LITERAL(literal) g_bytes_new_static (literal, sizeof (literal) - 1)

static void
test_valid_text_is_not_copied (void)
{
  g_autoptr (GBytes) bytes = BYTES_FROM_LITERAL (GW_BYTE_ORDER_MARK "S.墙");
  g_autoptr (GBytes) text = gw_decode_text (bytes, nullptr);

  g_assert_true (gw_bytes_get_string_view (text).start ==
                 gw_bytes_get_string_view (bytes).start + 3);
  g_assert_true (gw_bytes_get_string_view (text).end == gw_bytes_get_string_view (bytes).end);
}

static void
test_invalid_bytes_are_replaced (void)
{
  g_autoptr (GBytes) bytes = BYTES_FROM_LITERAL (GW_BYTE_ORDER_MARK "caf\xe9 1");
  g_autoptr (GBytes) expected = BYTES_FROM_LITERAL ("caf\ufffd 1");
  g_autoptr (GBytes) text = gw_decode_text (bytes, nullptr);

  g_assert_true (g_bytes_equal (text, expected));
}

static void
test_errors_name_the_cause (void)
{
  const struct {
    GBytes *bytes;
    const char *expected;
  } cases[] = {
    { BYTES_FROM_LITERAL (""), "empty" },
    { BYTES_FROM_LITERAL (GW_BYTE_ORDER_MARK), "empty" },
    { BYTES_FROM_LITERAL ("\xff\xfeS\0G\0"), "encoded as UTF-16" },
    { BYTES_FROM_LITERAL ("\xfe\xff\0S\0G"), "encoded as UTF-16" },
    { BYTES_FROM_LITERAL ("S\0G\0"), "NUL bytes" },
    { BYTES_FROM_LITERAL ("PK\x03\x04\x14\0"), "workbook" },
    { BYTES_FROM_LITERAL ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0"), "workbook" },
    { BYTES_FROM_LITERAL ("[Gridwave]\nVersion=1\n# caf\xe9\n[Search]\nStart=0,0\n[Cells]\n..\n"),
      "Line 3 is not UTF-8" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = cases[i].bytes;
    g_autoptr (GError) error = nullptr;
    g_auto (GwLoadResult) load_result = {};

    g_assert_false (gw_grid_file_parse (bytes, "input", nullptr, &load_result, &error));
    g_assert_nonnull (strstr (error->message, cases[i].expected));
  }
}

static void
test_legacy_encoding_in_comment (void)
{
  static const char *const sources[] = {
    "// \xc3\xd4\xb9\xac\nchar *maze[] = {\n\"S.#\",\n\"#.G\" };\n",
    "# entr\xe9"
    "e\nmaze = [\n\"S.#\", # d\xe9part\n\"#.G\"]\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (sources); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (sources[i], strlen (sources[i]));
    g_autoptr (GError) error = nullptr;
    g_auto (GwLoadResult) load_result = {};

    gw_grid_file_parse (bytes, "input", nullptr, &load_result, &error);
    g_assert_no_error (error);
    gw_assert_drawing (load_result.data.problem, "S.# #.G");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/file-read/valid-text-is-not-copied", test_valid_text_is_not_copied);
  g_test_add_func ("/file-read/invalid-bytes-are-replaced", test_invalid_bytes_are_replaced);
  g_test_add_func ("/file-read/errors-name-the-cause", test_errors_name_the_cause);
  g_test_add_func ("/file-read/legacy-encoding-in-comment", test_legacy_encoding_in_comment);
  return g_test_run ();
}
