#include "formats/gw-movingai-scenarios.h"
#include "gw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (data, (gssize) size, nullptr);
  g_autoptr (GFile) maps = g_file_new_build_filename (g_getenv ("G_TEST_SRCDIR"), "data", nullptr);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GArray) scenarios = gw_scenarios_read (stream, "input", maps, &error);

  if (scenarios == nullptr) {
    gw_fuzz_check_message (error->message);
    return 0;
  }
  for (guint i = 0; i < scenarios->len; i++) {
    const GwScenario *scenario = &g_array_index (scenarios, GwScenario, i);

    g_assert_true (gw_grid_contains (scenario->grid, scenario->start));
    g_assert_true (gw_grid_contains (scenario->grid, scenario->goal));
    g_assert_cmpfloat (scenario->length, >=, 0);
  }
  return 0;
}
