#include "export/gw-image-encoder.h"
#include "export/gw-slides.h"
#include "gw-test-support.h"
#include "render/gw-queue-section.h"
#include "search/gw-search.h"

static void
test_sections_partition_frontier (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 300; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 6);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
    const uint32_t step_count = gw_search_trace_get_step_count (trace);

    for (uint32_t step = 0; step <= MIN (step_count, 40); step++) {
      g_autoptr (GwStepState) state = gw_step_state_new (trace, step);
      const uint32_t section_count = gw_count_queue_sections (problem);
      uint32_t row_count = 0;
      uint32_t turn_count = 0;

      for (uint32_t index = 0; index < section_count; index++) {
        GwQueueSection section = gw_queue_section_create (problem, state, index);

        for (uint32_t row = 0; row < section.row_count; row++)
          g_assert_cmpint (gw_queue_section_get_entry (&section, row).is_from_goal, ==, index);
        if (section.has_turn)
          g_assert_true (gw_cell_equal (gw_queue_section_get_entry (&section, 0).cell,
                                        gw_search_trace_get_dequeued (trace, step + 1)));
        row_count += section.row_count;
        turn_count += section.has_turn;
      }
      g_assert_cmpuint (row_count, ==, gw_step_state_get_frontier_size (state));
      g_assert_cmpuint (turn_count, ==, section_count == 2 && step < step_count);
    }
  }
}

static bool
ignore_progress (void *data, double fraction)
{
  return true;
}

static void
assert_all_formats_encode (GwProblem *problem)
{
  static const char *const signatures[GW_N_IMAGE_FORMATS] = { "\x89PNG", "<?xm", "%PDF", "GIF8" };
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  const uint32_t last_step = gw_search_trace_get_step_count (trace);
  GwFrameSequence *frames = gw_slides_create_frames (&(GwSlides){ trace, .with_queue = true },
                                                     last_step - MIN (last_step, 1), last_step);

  for (int format = 0; format < GW_N_IMAGE_FORMATS; format++) {
    g_autoptr (GBytes) bytes = gw_encode_frames (frames, format, ignore_progress, nullptr);

    g_assert_cmpmem (g_bytes_get_data (bytes, nullptr), 4, signatures[format], 4);
  }
  gw_frame_sequence_free (frames);
}

static void
test_random_variants_encode (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 20; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 6);

    assert_all_formats_encode (problem);
  }
}

static void
test_zero_steps_encode (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (1, 1);
  GwProblem problem_template = { .grid = grid, .config = GW_SEARCH_CONFIG_DEFAULT };

  gw_grid_set_cost (grid, (GwCell){ 0, 0 }, GW_WALL);
  problem_template.config.finds_components = true;

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&problem_template);

  assert_all_formats_encode (problem);
}

static void
test_repaint_equals_paint (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (19);

  for (int i = 0; i < 24; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, i % 2 == 0 ? 6 : 30);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, 5);
    const GwSlides slides = { trace, .with_queue = i % 4 < 3,
                              .view_options = GW_DEFAULT_VIEW_OPTIONS };
    g_autoptr (GwFrameSequence) frames =
      gw_slides_create_frames (&slides, 0, gw_search_trace_get_step_count (trace));
    const size_t size = 4 * (size_t) frames->width * (size_t) frames->height;
    cairo_surface_t *image = gw_frame_sequence_render_frame (frames, 0, 1);
    cairo_t *cr = gw_create_frame_context (image, 1);

    for (uint32_t frame = 1; frame < gw_frame_sequence_count_frames (frames); frame++) {
      cairo_surface_t *expected = gw_frame_sequence_render_frame (frames, frame, 1);

      cairo_region_destroy (gw_frame_sequence_paint_next_frame (frames, cr, frame));
      cairo_surface_flush (image);
      g_assert_cmpmem (cairo_image_surface_get_data (image), size,
                       cairo_image_surface_get_data (expected), size);
      cairo_surface_destroy (expected);
    }
    cairo_destroy (cr);
    cairo_surface_destroy (image);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/slides/sections-partition-frontier", test_sections_partition_frontier);
  g_test_add_func ("/slides/random-variants-encode", test_random_variants_encode);
  g_test_add_func ("/slides/zero-steps-encode", test_zero_steps_encode);
  g_test_add_func ("/slides/repaint-equals-paint", test_repaint_equals_paint);
  return g_test_run ();
}
