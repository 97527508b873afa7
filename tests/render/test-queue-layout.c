#include "render/gw-queue-layout.h"

/* Three chips or five packed chips per line, and three lines. A one-digit key is 10 wide. */
static const GwQueueMetrics METRICS = {
  .width = 120,
  .height = 70,
  .line_height = 20,
  .heading_height = 10,
  .padding = 5,
  .chip_base_width = 25,
  .packed_chip_base_width = 10,
  .gap_width = 30,
  .digit_width = 5,
  .has_heading_in_caption = true,
};

/* @data has one character per entry. A digit is its distance. 'w' is distance 3 in cell (10, 10).
 */
static GwFrontierEntry
get_entry (gpointer data, uint32_t index)
{
  const char symbol = ((const char *) data)[index];

  if (symbol == 'w')
    return (GwFrontierEntry){ .cell = { 10, 10 }, .distance = 3 * GW_COST_ONE };
  return (GwFrontierEntry){ .distance = (symbol - '0') * GW_COST_ONE };
}

static const GwChipSource QUEUE = { get_entry, .traits.frontier = GW_FRONTIER_QUEUE };
static const GwChipSource STACK = { get_entry, .traits.frontier = GW_FRONTIER_STACK };

/* Formats a key as "key@X,Y", an entry as "INDEX@X,Y" and a gap as "[COUNT]@X,Y". */
static char *
format_layout (const GwQueueLayout *layout)
{
  GString *text = g_string_new (nullptr);

  for (uint32_t i = 0; i < layout->items->len; i++) {
    const GwQueueItem item = g_array_index (layout->items, GwQueueItem, i);
    const bool is_gap = item.range.n_hidden > 0;

    if (item.key_box.width > 0)
      g_string_append_printf (text, "key@%g,%g ", item.key_box.x, item.key_box.y);
    g_string_append_printf (text, is_gap ? "[%u]@%g,%g " : "%u@%g,%g ",
                            is_gap ? item.range.n_hidden : item.range.row, item.box.x, item.box.y);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

/* Lays out one entry per character of @keys, with the last entry pinned. */
static void
assert_layout (const char *keys, GwChipSource source, GwQueueMetrics metrics,
               GwQueueStyle expected_style, const char *expected)
{
  const uint32_t last_index = (uint32_t) strlen (keys) - 1;
  const GwQueueContent content = { last_index + 1,
                                   &last_index,
                                   1,
                                   { source.get_entry, (gpointer) keys, source.traits,
                                     .coordinates = source.coordinates } };
  g_auto (GwQueueLayout) layout = gw_queue_layout_compute (&content, &metrics);
  g_autofree char *actual = format_layout (&layout);

  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpint (layout.style, ==, expected_style);
  g_assert_cmpint (layout.is_elided, ==, strchr (expected, '[') != nullptr);
}

static void
test_rows (void)
{
  assert_layout ("233", QUEUE, METRICS, GW_QUEUE_STYLE_ROWS, "0@0,0 1@0,20 2@0,40");
  assert_layout ("2333", (GwChipSource){}, METRICS, GW_QUEUE_STYLE_ROWS, "0@0,0 [2]@0,20 3@0,40");
}

static void
test_chips_below_headings (void)
{
  GwQueueMetrics long_caption = METRICS;

  long_caption.has_heading_in_caption = false;
  assert_layout ("23333", QUEUE, METRICS, GW_QUEUE_STYLE_CHIPS,
                 "key@5,-10 0@5,0 key@5,20 1@5,30 2@40,30 3@75,30 4@5,50");
  assert_layout ("2333", QUEUE, long_caption, GW_QUEUE_STYLE_CHIPS,
                 "key@5,0 0@5,10 key@5,30 1@5,40 2@40,40 3@75,40");
}

static void
test_stack_is_not_grouped (void)
{
  assert_layout ("4321", STACK, METRICS, GW_QUEUE_STYLE_CHIPS, "0@5,0 1@40,0 2@75,0 3@5,20");
}

/* Practice lists a priority queue in insertion order. */
static void
test_unsorted_keys_keep_their_order (void)
{
  assert_layout ("5355", QUEUE, METRICS, GW_QUEUE_STYLE_PACKED_CHIPS,
                 "key@5,0 0@15,0 key@35,0 1@45,0 key@65,0 2@75,0 3@95,0");
}

static void
test_key_wraps_with_its_chip (void)
{
  assert_layout ("22223333", QUEUE, METRICS, GW_QUEUE_STYLE_PACKED_CHIPS,
                 "key@5,0 0@15,0 1@35,0 2@55,0 3@75,0 key@5,20 4@15,20 5@35,20 6@55,20 7@75,20");
}

static void
test_width_follows_digit_count (void)
{
  assert_layout ("3w33", QUEUE, METRICS, GW_QUEUE_STYLE_CHIPS,
                 "key@5,-10 0@5,0 1@50,0 2@5,20 3@50,20");
  assert_layout ("3w33333", QUEUE, METRICS, GW_QUEUE_STYLE_PACKED_CHIPS,
                 "key@5,0 0@15,0 1@35,0 2@65,0 3@85,0 4@5,20 5@25,20 6@45,20");
}

static void
test_middle_is_elided (void)
{
  assert_layout ("22222222222222233333", QUEUE, METRICS, GW_QUEUE_STYLE_PACKED_CHIPS,
                 "key@5,0 0@15,0 1@35,0 2@55,0 3@75,0 4@95,0 5@5,20 6@25,20 7@45,20 8@65,20 "
                 "9@85,20 10@5,40 11@25,40 [7]@45,40 key@75,40 19@85,40");
}

static GwFrontierEntry
count_entry_reads (gpointer read_count, uint32_t index)
{
  ++*(uint32_t *) read_count;
  return (GwFrontierEntry){};
}

static void
test_cost_is_independent_of_entry_count (void)
{
  uint32_t small_read_count = 0;
  uint32_t large_read_count = 0;
  const GwQueueContent small = {
    100, nullptr, 0, { count_entry_reads, .data = &small_read_count }
  };
  const GwQueueContent large = {
    8000000, nullptr, 0, { count_entry_reads, .data = &large_read_count }
  };
  g_auto (GwQueueLayout) small_layout = gw_queue_layout_compute (&small, &METRICS);
  g_auto (GwQueueLayout) large_layout = gw_queue_layout_compute (&large, &METRICS);

  g_assert_cmpuint (small_layout.items->len, ==, 15);
  g_assert_cmpuint (large_layout.items->len, ==, 15);
  g_assert_cmpuint (large_read_count, ==, small_read_count);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/queue-layout/rows", test_rows);
  g_test_add_func ("/queue-layout/chips-below-headings", test_chips_below_headings);
  g_test_add_func ("/queue-layout/stack-is-not-grouped", test_stack_is_not_grouped);
  g_test_add_func ("/queue-layout/unsorted-keys", test_unsorted_keys_keep_their_order);
  g_test_add_func ("/queue-layout/key-wraps-with-its-chip", test_key_wraps_with_its_chip);
  g_test_add_func ("/queue-layout/width-follows-digit-count", test_width_follows_digit_count);
  g_test_add_func ("/queue-layout/middle-is-elided", test_middle_is_elided);
  g_test_add_func ("/queue-layout/constant-cost", test_cost_is_independent_of_entry_count);
  return g_test_run ();
}
