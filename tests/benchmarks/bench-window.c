/* Times the real window: from a command to the end of the frame that shows it, excluding the wait
 * for the frame clock. Arguments choose sections: frames, numbers, views, steps, drags. */

#include "app/gw-application.h"
#include "app/gw-window-private.h"
#include "document/gw-editor.h"
#include "generate/gw-generate.h"
#include "grid/gw-problem-edit.h"
#include "ui/common/gw-page.h"
#include "ui/common/gw-settings.h"

#include <stdio.h>

constexpr int N_SAMPLES = 21;
constexpr int CLASSROOM_SIDE = 12; /* The largest grid that has every view. */
constexpr double FRAME_MS = 1000.0 / 60;

typedef struct {
  GwWindow *window;
  GwSearchPlayer *player;
  GRand *rand;
  GwEditor *editor;
  GwCell stroke_cell;
  int64_t frame_start_time;
  int64_t frame_duration;
} Benchmark;

typedef struct {
  double median;
  double maximum;
} Timing;

static void
on_before_paint (Benchmark *self)
{
  self->frame_start_time = g_get_monotonic_time ();
}

static void
on_after_paint (Benchmark *self)
{
  self->frame_duration = g_get_monotonic_time () - self->frame_start_time;
}

/* Returns the duration of the next frame in microseconds. */
static int64_t
wait_for_frame (Benchmark *self)
{
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (self->window)),
                                 GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  for (self->frame_duration = -1; self->frame_duration < 0;)
    g_main_context_iteration (nullptr, TRUE);
  return self->frame_duration;
}

static void
wait_for_search (Benchmark *self)
{
  while (!gw_search_runner_is_complete (gw_search_player_get_runner (self->player)))
    g_main_context_iteration (nullptr, TRUE);
}

static void
load_problem (Benchmark *self, GwProblem *problem, GwAlgorithm algorithm)
{
  GwSearchConfig config = { algorithm, .order = { GW_RIGHT, GW_DOWN, GW_LEFT, GW_UP },
                            .weight_tenths = GW_WEIGHT_ONE };
  g_auto (GwLoadResult) load_result = { .data.problem = gw_edit_set_config (problem, config) };

  gw_document_replace (self->window->document, &load_result, nullptr);
  wait_for_search (self);
  gw_search_player_seek (self->player, gw_search_player_get_step_count (self->player) / 2);
  wait_for_frame (self);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static Timing
time_command (Benchmark *self, void (*command) (Benchmark *self))
{
  double times[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++) {
    const int64_t start_time = g_get_monotonic_time ();
    int64_t duration;

    command (self);
    duration = g_get_monotonic_time () - start_time;
    times[i] = (double) (duration + wait_for_frame (self)) / 1000;
  }
  qsort (times, N_SAMPLES, sizeof *times, compare_doubles);
  return (Timing){ times[N_SAMPLES / 2], times[N_SAMPLES - 1] };
}

static void
redraw_grid (Benchmark *self)
{
  gw_page_handle_key (GW_PAGE (self->window->search), GDK_KEY_0);
}

static void
step_forward (Benchmark *self)
{
  gw_search_player_step (self->player);
}

static void
step_back (Benchmark *self)
{
  gw_search_player_step_back (self->player);
}

static void
seek_randomly (Benchmark *self)
{
  const double fraction = g_rand_double_range (self->rand, 0, 1.1);

  gw_search_player_seek (self->player,
                         (uint32_t) (gw_search_player_get_step_count (self->player) * fraction));
}

/* Drags the Pen until a cell changes, and waits until the new search is complete. */
static void
drag_to_next_cell (Benchmark *self)
{
  const GwProblem *before = gw_document_get_problem (gw_editor_get_document (self->editor));

  while (gw_document_get_problem (gw_editor_get_document (self->editor)) == before) {
    self->stroke_cell =
      gw_cell_get_neighbor (self->stroke_cell, self->stroke_cell.row < 200 ? GW_DOWN : GW_RIGHT);
    gw_editor_drag (self->editor, self->stroke_cell, false);
  }
  wait_for_search (self);
}

static GwProblem *
generate_problem (GwGenerator kind, int32_t side)
{
  return gw_generate (kind, side, side, g_random_int (), nullptr, nullptr);
}

static const GwGenerator kinds[] = { GW_GENERATOR_MAZE, GW_GENERATOR_SCATTER,
                                     GW_GENERATOR_TERRAIN };

static void
bench_frames (Benchmark *self)
{
  puts ("Drawing a frame, median ms: 64², 4096², ratio");
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    double times[2][2];

    for (int large = 0; large < 2; large++) {
      g_autoptr (GwProblem) problem = generate_problem (kinds[i], large ? GW_GRID_MAX_SIDE : 64);

      load_problem (self, problem, GW_ALGORITHM_BFS);
      times[0][large] = time_command (self, redraw_grid).median;
      gw_search_player_seek (self->player, UINT32_MAX);
      times[1][large] = time_command (self, redraw_grid).median;
    }
    for (int at_end = 0; at_end < 2; at_end++)
      printf ("  %-8s %-8s %5.1f %5.1f %5.2f\n", gw_generator_get_name (kinds[i]),
              at_end ? "the end" : "halfway", times[at_end][0], times[at_end][1],
              times[at_end][1] / times[at_end][0]);
  }
}

static void
print_timing (Timing timing)
{
  printf ("  %4.2f/%4.2f", timing.median / FRAME_MS, timing.maximum / FRAME_MS);
}

static void
time_steps (Benchmark *self)
{
  print_timing (time_command (self, step_forward));
  print_timing (time_command (self, step_back));
  print_timing (time_command (self, seek_randomly));
}

static void
time_drags (Benchmark *self)
{
  GwCell cell = { 100, 100 };

  while (
    !gw_grid_is_open (gw_document_get_problem (gw_editor_get_document (self->editor))->grid, cell))
    cell.column++;
  gw_search_player_seek (self->player, UINT32_MAX);
  self->stroke_cell = cell;
  gw_editor_press (self->editor, cell, false);
  print_timing (time_command (self, drag_to_next_cell));
  gw_editor_release (self->editor);
}

static void
bench_each_search (Benchmark *self, const char *title, int32_t side,
                   void (*time_commands) (Benchmark *self))
{
  printf ("%s at %d², median/maximum in 60 Hz frames\n", title, side);
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GwProblem) problem = generate_problem (kinds[i], side);

    for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
      load_problem (self, problem, algorithm);
      printf ("  %-8s %-8s", gw_generator_get_name (kinds[i]), gw_algorithm_get_name (algorithm));
      time_commands (self);
      puts ("");
    }
  }
}

static void
bench_views (Benchmark *self)
{
  static const char *const keys[] = { "view-shading", "view-as-graph", "view-numbers",
                                      "view-side" };
  GSettings *settings = gw_settings_get ();

  g_settings_set_boolean (settings, "view-shading", TRUE);
  g_settings_set_boolean (settings, "view-as-graph", TRUE);
  g_settings_set_string (settings, "view-numbers", gw_number_mode_get_name (GW_NUMBERS_GHF));
  for (GwSideView side_view = GW_SIDE_VIEW_TREE; side_view < GW_N_SIDE_VIEWS; side_view++) {
    const char *name = gw_side_view_get_name (side_view);
    g_autofree char *title =
      g_strdup_printf ("Step, back, jump, with every view and the %s,", name);

    g_settings_set_string (settings, "view-side", name);
    bench_each_search (self, title, CLASSROOM_SIDE, time_steps);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_reset (settings, keys[i]);
}

static bool
is_section_selected (char **argv, const char *section)
{
  return argv[1] == nullptr || g_strv_contains ((const char *const *) argv, section);
}

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = gw_application_new ();
  g_autoptr (GRand) rand = g_rand_new ();
  Benchmark benchmark = { .rand = rand };
  GdkFrameClock *clock;

  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), nullptr, nullptr);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, nullptr);

  benchmark.window = gw_window_new (GTK_APPLICATION (application));
  benchmark.player = gw_search_page_get_player (benchmark.window->search);
  benchmark.editor = gw_editor_new (benchmark.window->document);
  gtk_window_present (GTK_WINDOW (benchmark.window));
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (benchmark.window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &benchmark);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &benchmark);

  if (is_section_selected (argv, "frames"))
    bench_frames (&benchmark);
  if (is_section_selected (argv, "numbers"))
    bench_each_search (&benchmark, "Step, back, jump, with a number in each cell,", 22, time_steps);
  if (is_section_selected (argv, "views"))
    bench_views (&benchmark);
  if (is_section_selected (argv, "steps")) {
    bench_each_search (&benchmark, "Step, back, jump", 512, time_steps);
    bench_each_search (&benchmark, "Step, back, jump", GW_GRID_MAX_SIDE, time_steps);
  }
  if (is_section_selected (argv, "drags")) {
    bench_each_search (&benchmark, "Dragging a wall", 256, time_drags);
    bench_each_search (&benchmark, "Dragging a wall", 1024, time_drags);
  }

  gtk_window_destroy (GTK_WINDOW (benchmark.window));
  g_object_unref (benchmark.editor);
  return 0;
}
