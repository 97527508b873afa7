#include "base/gw-locale.h"
#include "formats/gw-grid-file.h"
#include "formats/gw-image-decoder.h"
#include "gw-test-support.h"

#include <string.h>

#define MAZE "#.### #...# ###.# #...# #.###"
#define SOLVED "#S### #...# ###.# #...# #G###"
#define MICROMOUSE "o---o---o\n| S     |\no---o   o\n| G | G |\no---o---o\n"
#define MICROMOUSE_CELLS "##### #S..# ###.# #G#G# #####"

typedef struct {
  const char *drawing; /* Space-separated rows. “r” is a red cell. */
  int thin;            /* Pixels in even rows and columns. */
  int thick;           /* In odd ones. */
  int margin;
  uint32_t wall; /* RGBA. */
  uint32_t floor;
  const char *type;
} ImageSpec;

static const uint32_t black = 0x000000ff;
static const uint32_t white = 0xffffffff;
static const GwReadOptions no_options;

static GBytes *
encode_pixbuf (GdkPixbuf *pixbuf, const char *type)
{
  char *data;
  size_t size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, nullptr, nullptr));
  return g_bytes_new_take (data, size);
}

static int
get_edge_offset (ImageSpec spec, int cell)
{
  return spec.margin + (cell + 1) / 2 * spec.thin + cell / 2 * spec.thick;
}

static GBytes *
render_maze (ImageSpec spec)
{
  g_auto (GStrv) rows = g_strsplit (spec.drawing, " ", -1);
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (spec.type, "png"), 8,
                    get_edge_offset (spec, (int) strlen (rows[0])) + spec.margin,
                    get_edge_offset (spec, (int) g_strv_length (rows)) + spec.margin);

  gdk_pixbuf_fill (pixbuf, spec.floor);
  for (int row = 0; rows[row] != nullptr; row++) {
    for (int column = 0; rows[row][column] != '\0'; column++) {
      g_autoptr (GdkPixbuf) cell = gdk_pixbuf_new_subpixbuf (
        pixbuf, get_edge_offset (spec, column), get_edge_offset (spec, row),
        column % 2 ? spec.thick : spec.thin, row % 2 ? spec.thick : spec.thin);

      if (rows[row][column] != '.')
        gdk_pixbuf_fill (cell, rows[row][column] == '#' ? spec.wall : 0xff0000ff);
    }
  }
  return encode_pixbuf (pixbuf, spec.type);
}

static GBytes *
create_text_bytes (const char *characters)
{
  return g_bytes_new (characters, strlen (characters));
}

/* Takes ownership of @bytes. */
static bool
read_bytes (GBytes *bytes, const GwReadOptions *options, GwLoadResult *load_result, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  g_bytes_unref (bytes);
  return gw_grid_file_read (stream, "input", options, load_result, error);
}

static void
assert_read_succeeds (GBytes *bytes, const GwReadOptions *options, const char *drawing,
                      bool is_image)
{
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;

  read_bytes (bytes, options, &load_result, &error);
  g_assert_no_error (error);
  gw_assert_drawing (load_result.data.problem, drawing);
  g_assert_cmpint (load_result.is_image, ==, is_image);
}

static void
assert_read_fails (GBytes *bytes, const char *part)
{
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;

  g_assert_false (read_bytes (bytes, &no_options, &load_result, &error));
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, part));
}

static void
test_micromouse (void)
{
  static const char *const variants[] = {
    MICROMOUSE,
    "\xef\xbb\xbf"
    "Final\r\n\r\n" MICROMOUSE "\nBest run: 6",
    "  O---O---O \r\n\r\n  |s      |\r\n  O---O   O\r\n  | g |  g|\r\n  O---O---O",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++)
    assert_read_succeeds (create_text_bytes (variants[i]), nullptr, MICROMOUSE_CELLS, false);
  assert_read_succeeds (create_text_bytes ("o   o---o\n|\no---o---o"), nullptr, "#S### #...G #####",
                        false);
  assert_read_succeeds (create_text_bytes ("o---o---o\n| S   S |\no---o---o"),
                        &(GwReadOptions){ .starts = (const char *const[]){ "1,1", nullptr },
                                          .goals = (const char *const[]){ "1,2", nullptr } },
                        "##### #SG.# #####", false);
}

static void
test_bad_micromouse (void)
{
  assert_read_fails (create_text_bytes ("o---o---o\n| S   ? |\no---o---o"), "Line 2, column 6");
  assert_read_fails (create_text_bytes ("o---o---o\n| S   G  |\no---o---o"), "Line 2, column 10");
  assert_read_fails (create_text_bytes ("o---o---o\n| S   G |\no---o"), "Line 3, column 9");
  assert_read_fails (create_text_bytes ("o---o---o\n| S   G |"),
                     "Line 2: the micromouse maze ends");
  assert_read_fails (create_text_bytes ("o---o---o\n| S     |\no---o---o"), "No goal is marked");
  assert_read_fails (create_text_bytes (MICROMOUSE "\n" MICROMOUSE), "Line 7, column 1");
}

static void
test_images (void)
{
  const ImageSpec specs[] = {
    { MAZE, 1, 1, 0, black, white, "png" },      { MAZE, 2, 14, 0, black, white, "png" },
    { MAZE, 1, 1, 3, black, white, "png" },      { MAZE, 5, 5, 1, 0x102060ff, 0xfff0d0ff, "png" },
    { MAZE, 3, 3, 0, black, 0x00000000, "png" }, { MAZE, 9, 9, 7, black, white, "jpeg" },
    { MAZE, 60, 60, 0, black, white, "bmp" }, /* Longer than one read, and full of zeros. */
  };

  for (size_t i = 0; i < G_N_ELEMENTS (specs); i++)
    assert_read_succeeds (render_maze (specs[i]), nullptr, SOLVED, true);
  assert_read_succeeds (render_maze ((ImageSpec){ ".... .##. ....", 1, 1, 0, black, white, "png" }),
                        nullptr, "S... .##. ...G", true);
  assert_read_succeeds (render_maze (specs[1]),
                        &(GwReadOptions){ .starts = (const char *const[]){ "1,3", nullptr } },
                        "#.### #..S# ###.# #...# #G###", true);
}

static GBytes *
render_noise (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 64);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  uint8_t *pixels = gdk_pixbuf_get_pixels (pixbuf);

  for (size_t i = 0; i < gdk_pixbuf_get_byte_length (pixbuf); i += 3)
    memset (pixels + i, g_rand_int_range (random, 100, 156), 3);
  return encode_pixbuf (pixbuf, "png");
}

static void
test_invalid_images (void)
{
  assert_read_fails (render_noise (), "a photograph");
  assert_read_fails (render_maze ((ImageSpec){ "#.### #.r.# ###.#", 1, 1, 0, black, white, "png" }),
                     "x = 2, y = 1");
  assert_read_fails (render_maze ((ImageSpec){ MAZE, 1, 1, 0, white, 0x00000000, "png" }),
                     "dark enough");
  assert_read_fails (render_maze ((ImageSpec){ MAZE, 1, 1, 0, black, black, "png" }),
                     "light enough");
  assert_read_fails (render_maze ((ImageSpec){ MAZE, 2, 2, 0, white, black, "png" }),
                     "light walls");
  assert_read_fails (render_maze ((ImageSpec){ "### #.# ###", 1, 1, 2, black, white, "png" }),
                     "3 × 3 cells, but no start");
  assert_read_fails (
    render_maze ((ImageSpec){ "#.", 1, GW_IMAGE_MAX_SIDE, 0, black, white, "png" }),
    "8192 × 8192 pixels");
  assert_read_fails (render_maze ((ImageSpec){ "#.", 1, GW_GRID_MAX_SIDE, 0, black, white, "png" }),
                     "4096 × 4096 cells");
}

static void
test_unaligned_image (void)
{
  const ImageSpec figure = { "#.. ... ..#", 1, 30, 20, black, white, "png" };
  g_auto (GwLoadResult) load_result = {};

  assert_read_fails (render_maze (figure), "does not look like a grid");
  g_assert_true (read_bytes (render_maze (figure),
                             &(GwReadOptions){ .starts = (const char *const[]){ "0,0", nullptr } },
                             &load_result, nullptr));
  g_assert_cmpint (load_result.data.problem->grid->row_count, ==, 72);
}

static void
test_named_symbols (void)
{
  const GwReadOptions options = { .floors = (const char *const[]){ "o", nullptr } };
  GBytes *files[] = { create_text_bytes (MICROMOUSE),
                      render_maze ((ImageSpec){ MAZE, 1, 1, 0, black, white, "png" }) };

  for (size_t i = 0; i < G_N_ELEMENTS (files); i++) {
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    g_assert_false (read_bytes (files[i], &options, &load_result, &error));
    g_assert_nonnull (strstr (error->message, "do not apply"));
  }
}

static void
test_truncated_images (void)
{
  static const char *const types[] = { "png", "bmp", "jpeg" };

  for (size_t i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (GBytes) whole = render_maze ((ImageSpec){ MAZE, 40, 40, 0, black, white, types[i] });

    assert_read_fails (g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2),
                       "truncated");
  }
}

static void
test_jpeg_with_trailing_data (void)
{
  /* The start of a second image, as cameras append. */
  static const uint8_t trailer[] = { 0xff, 0xd8, 0xff, 0xda, 0x00, 0x0c, 0x03 };
  GByteArray *jpeg =
    g_bytes_unref_to_array (render_maze ((ImageSpec){ MAZE, 9, 9, 7, black, white, "jpeg" }));

  g_byte_array_append (jpeg, trailer, sizeof trailer);
  assert_read_succeeds (g_byte_array_free_to_bytes (jpeg), nullptr, SOLVED, true);
}

static void
test_gif_frame_smaller_than_canvas (void)
{
  /* A 4 × 3 canvas, an extension, and a black 2 × 1 frame at x = 1, y = 1. */
  static const char gif[] = "GIF89a\x04\0\x03\0\x80\0\0\xff\xff\xff\0\0\0"
                            "!\xf9\x04\0\0\0\0\0"
                            ",\x01\0\x01\0\x02\0\x01\0\0\x02\x02\x4c\x0a\0;";

  assert_read_succeeds (g_bytes_new_static (gif, sizeof gif - 1), nullptr, "S... .##. ...G", true);
  for (size_t size = strlen ("GIF89a"); size < sizeof gif - 2; size++)
    assert_read_fails (g_bytes_new_static (gif, size), "truncated");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  gw_locale_init ();
  g_test_add_func ("/mazes/micromouse", test_micromouse);
  g_test_add_func ("/mazes/bad-micromouse", test_bad_micromouse);
  g_test_add_func ("/mazes/images", test_images);
  g_test_add_func ("/mazes/invalid-images", test_invalid_images);
  g_test_add_func ("/mazes/truncated-images", test_truncated_images);
  g_test_add_func ("/mazes/jpeg-with-trailing-data", test_jpeg_with_trailing_data);
  g_test_add_func ("/mazes/gif-frame-smaller-than-canvas", test_gif_frame_smaller_than_canvas);
  g_test_add_func ("/mazes/unaligned-image", test_unaligned_image);
  g_test_add_func ("/mazes/named-symbols", test_named_symbols);
  return g_test_run ();
}
