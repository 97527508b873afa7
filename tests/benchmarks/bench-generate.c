/* How the time to generate or to load a grid grows with its cells. Each figure is the minimum CPU
 * time of N_RUNS runs. */

#include "formats/gw-grid-file.h"
#include "formats/gw-native.h"
#include "generate/gw-generate.h"

#include <stdio.h>
#include <time.h>

constexpr int N_RUNS = 3;

/* Each has ten times the cells of the one before. */
static const int32_t sides[] = { 410, 1295, 4096 };

typedef enum {
  FORMAT_NATIVE,
  FORMAT_MAP,
} Format;

/* Returns the milliseconds of one run. */
typedef double (*MeasureFunc) (int variant, int32_t side);

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static double
measure_generation (int kind, int32_t side)
{
  const double start_time = get_cpu_ms ();

  gw_problem_unref (gw_generate ((GwGenerator) kind, side, side, 1, nullptr, nullptr));
  return get_cpu_ms () - start_time;
}

static GBytes *
write_movingai_map (const GwGrid *grid)
{
  GString *text = g_string_new (nullptr);

  g_string_printf (text, "type octile\nheight %d\nwidth %d\nmap\n", grid->row_count,
                   grid->column_count);
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++)
      g_string_append_c (text, gw_grid_is_open (grid, cell) ? '.' : '@');
    g_string_append_c (text, '\n');
  }
  return g_string_free_to_bytes (text);
}

/* Uses the window's read options, so the time includes choosing a map's endpoints. */
static double
measure_loading (int format, int32_t side)
{
  g_autoptr (GwProblem) problem =
    gw_generate (GW_GENERATOR_SCATTER, side, side, 1, nullptr, nullptr);
  g_autoptr (GBytes) bytes = format == FORMAT_MAP
                               ? write_movingai_map (problem->grid)
                               : gw_native_write (&(GwGridData){ .problem = problem });
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;
  const double start_time = get_cpu_ms ();

  if (!gw_grid_file_parse (bytes, "benchmark", &(GwReadOptions){ .fills_missing_endpoints = true },
                           &load_result, &error))
    g_error ("%s", error->message);
  return get_cpu_ms () - start_time;
}

static void
print_row (const char *name, MeasureFunc measure, int variant)
{
  double previous = 0;

  printf ("%-12s", name);
  for (size_t i = 0; i < G_N_ELEMENTS (sides); i++) {
    double minimum = G_MAXDOUBLE;

    for (int run = 0; run < N_RUNS; run++) {
      const double elapsed = measure (variant, sides[i]);

      minimum = MIN (minimum, elapsed);
    }
    printf ("  %d²: %7.2f ms", sides[i], minimum);
    if (i > 0)
      printf (" (×%4.1f)", minimum / previous);
    previous = minimum;
  }
  putchar ('\n');
}

int
main (void)
{
  for (int kind = 0; kind < GW_N_GENERATORS; kind++)
    print_row (gw_generator_get_name ((GwGenerator) kind), measure_generation, kind);
  print_row ("load .grid", measure_loading, FORMAT_NATIVE);
  print_row ("load .map", measure_loading, FORMAT_MAP);
  return 0;
}
