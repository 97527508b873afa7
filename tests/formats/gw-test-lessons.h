/* Helpers for tests that iterate over the built-in lessons. */

#pragma once

#include "formats/gw-grid-file.h"

#define LESSONS "../data/lessons"

constexpr int MAX_STEPS = 35;

static inline void
load_lesson (const char *directory, const char *file_name, GwLoadResult *load_result)
{
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, directory, file_name, nullptr));
  g_autoptr (GError) error = nullptr;

  gw_grid_file_load (file, nullptr, load_result, &error);
  g_assert_no_error (error);
}

/* Adds @test once for each lesson, with the name of its file as the data. */
static inline void
add_lesson_tests (const char *aspect, GTestDataFunc test)
{
  g_autofree char *directory = g_test_build_filename (G_TEST_DIST, LESSONS, nullptr);
  g_autoptr (GDir) lessons = g_dir_open (directory, 0, nullptr);
  const char *file_name;

  g_assert_nonnull (lessons);
  while ((file_name = g_dir_read_name (lessons)) != nullptr) {
    g_autofree char *path = g_strdup_printf ("/lessons/%s/%s", file_name, aspect);

    if (g_str_has_suffix (file_name, ".grid"))
      g_test_add_data_func_full (path, g_strdup (file_name), test, g_free);
  }
}
