#include "document/gw-generate-task.h"
#include "grid/gw-problem-edit.h"
#include "gw-test-support.h"
#include "playback/gw-search-player.h"
#include "playback/gw-step-caption.h"

/* Takes ownership of @problem. */
static GwSearchPlayer *
create_player (GwProblem *problem)
{
  g_auto (GwLoadResult) load_result = { .data.problem = problem };
  g_autoptr (GwDocument) document = gw_document_new ();

  gw_document_replace (document, &load_result, nullptr);
  return gw_search_player_new (document);
}

static GwStepState *
get_step_state (GwSearchPlayer *player)
{
  return gw_search_view_model_get_step_state (gw_search_player_get_view_model (player, 0));
}

static void
paint_cells (GwSearchPlayer *player, GwCell from, GwCell to, uint16_t cost)
{
  GwDocument *document = gw_search_player_get_document (player);

  gw_document_edit (document, gw_edit_draw (gw_document_get_problem (document),
                                            (GwShape){ GW_SHAPE_LINE, from, to }, cost));
}

static void
test_edit_preserves_step (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S....G ......", 0, "RDLU"));

  gw_search_player_seek (player, 6);
  paint_cells (player, (GwCell){ 0, 1 }, (GwCell){ 1, 1 }, GW_WALL);
  g_assert_cmpint (gw_step_state_get_status (get_step_state (player)), ==, GW_STATUS_NO_PATH);
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 2);
  paint_cells (player, (GwCell){ 0, 1 }, (GwCell){ 1, 1 }, GW_FLOOR);
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 6);

  gw_search_player_seek (player, 10);
  g_assert_cmpuint (gw_step_state_get_path (get_step_state (player))->move_count, ==, 5);
  paint_cells (player, (GwCell){ 0, 2 }, (GwCell){ 0, 2 }, GW_WALL);
  g_assert_cmpuint (gw_step_state_get_path (get_step_state (player))->move_count, ==, 7);
  gw_search_player_step_back (player);
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 10);
  g_assert_null (gw_step_state_get_path (get_step_state (player)));
}

static void
test_rate_is_independent_of_frame_rate (void)
{
  for (int64_t frame_rate = 5; frame_rate <= 200; frame_rate *= 5) {
    g_autoptr (GwSearchPlayer) player = create_player (gw_problem_new_blank (30, 30));

    gw_search_player_set_rate (player, 4);
    gw_search_player_set_playing (player, true);
    for (int64_t frame = 0; frame <= 3 * frame_rate; frame++)
      gw_search_player_tick (player, frame * G_USEC_PER_SEC / frame_rate);
    g_assert_cmpuint (gw_search_player_get_step (player), ==, 1 + 12);

    gw_search_player_step (player);
    g_assert_false (gw_search_player_is_playing (player));
    g_assert_cmpuint (gw_search_player_get_step (player), ==, 14);
  }
}

static void
test_playback_stops_at_end_and_restarts (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_problem_new_sample ());

  gw_search_player_set_rate (player, GW_RATE_WHOLE_SEARCH);
  gw_search_player_set_playing (player, true);
  for (int64_t frame = 0; frame < 60; frame++)
    gw_search_player_tick (player, frame * G_USEC_PER_SEC / 30);
  g_assert_false (gw_search_player_is_playing (player));
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 31);

  gw_search_player_set_playing (player, true);
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 0);
}

static void
test_a_newer_edit_supersedes_a_large_search (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_problem_new_blank (1200, 1200));

  gw_search_player_seek (player, UINT32_MAX);
  paint_cells (player, (GwCell){ 0, 300 }, (GwCell){ 1199, 300 }, GW_WALL);
  g_assert_null (get_step_state (player));
  while (get_step_state (player) == nullptr)
    g_main_context_iteration (nullptr, TRUE);
  g_assert_cmpint (gw_step_state_get_status (get_step_state (player)), ==, GW_STATUS_NO_PATH);
  g_assert_cmpuint (gw_search_player_get_step (player), ==, 360000);
}

static void
cancel_operation (GwSearchRunner *runner, GCancellable *operation)
{
  g_cancellable_cancel (operation);
  g_signal_handlers_disconnect_by_func (runner, cancel_operation, nullptr);
}

static void
test_a_cancelled_search_resumes (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_problem_new_sample ());
  GwSearchRunner *runner = gw_search_player_get_runner (player);

  g_signal_connect (runner, "operation-started", G_CALLBACK (cancel_operation), nullptr);
  gw_document_edit (gw_search_player_get_document (player), gw_problem_new_blank (600, 600));
  while (!gw_search_runner_is_cancelled (runner))
    g_main_context_iteration (nullptr, TRUE);
  g_assert_null (get_step_state (player));

  gw_search_player_step (player);
  while (get_step_state (player) == nullptr)
    g_main_context_iteration (nullptr, TRUE);
  g_assert_cmpuint (gw_step_state_get_step (get_step_state (player)), ==, 1);
}

static void
wait_for_step (GwSearchPlayer *player, uint32_t step)
{
  while (get_step_state (player) == nullptr ||
         gw_step_state_get_step (get_step_state (player)) != step)
    g_main_context_iteration (nullptr, TRUE);
}

static void
test_a_large_frontier_is_listed_asynchronously (void)
{
  constexpr int32_t SIDE = 200;
  g_autoptr (GwGrid) grid = gw_grid_new (SIDE, SIDE);
  g_autofree GwCell *starts = g_new (GwCell, SIDE * SIDE);
  GwProblem template = { .grid = grid, .starts = starts, .config = GW_SEARCH_CONFIG_DEFAULT };

  for (int32_t i = 0; i < SIDE * SIDE; i++)
    starts[template.n_starts++] = (GwCell){ i / SIDE, i % SIDE };
  template.config.algorithm = GW_ALGORITHM_DIJKSTRA;

  g_autoptr (GwSearchPlayer) player = create_player (gw_problem_new_from_template (&template));

  g_assert_null (get_step_state (player));
  wait_for_step (player, 0);
  gw_search_player_seek (player, 5);
  gw_search_player_seek (player, 7);
  g_assert_cmpuint (gw_step_state_get_step (get_step_state (player)), ==, 0);
  wait_for_step (player, 7);
  g_assert_cmpint (gw_step_state_get_frontier_entry (get_step_state (player), 0).cell.column, ==,
                   7);

  /* A small frontier is shown synchronously. */
  gw_search_player_seek (player, SIDE * SIDE - 3);
  g_assert_cmpuint (gw_step_state_get_frontier_size (get_step_state (player)), ==, 3);
}

static void
test_compared_searches_share_step (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S9G ...", 0, "RDLU"));
  GwSearchViewModel *second = gw_search_player_get_view_model (player, 1);

  gw_search_player_set_comparing (player, true);
  g_assert_cmpint (gw_search_view_model_get_problem (second)->config.algorithm, ==,
                   GW_ALGORITHM_DIJKSTRA);
  gw_search_player_seek (player, 4);
  g_assert_cmpuint (gw_step_state_get_path (get_step_state (player))->cost, ==, 10 * GW_COST_ONE);
  g_assert_null (gw_step_state_get_path (gw_search_view_model_get_step_state (second)));

  gw_search_player_step (player);
  g_assert_true (gw_search_player_is_at_end (player));
  g_assert_cmpuint (gw_step_state_get_path (gw_search_view_model_get_step_state (second))->cost, ==,
                    4 * GW_COST_ONE);
  paint_cells (player, (GwCell){ 1, 1 }, (GwCell){ 1, 1 }, GW_WALL);
  g_assert_cmpuint (gw_step_state_get_path (gw_search_view_model_get_step_state (second))->cost, ==,
                    10 * GW_COST_ONE);
}

static void
test_generating_is_one_undo_and_an_edit_supersedes_it (void)
{
  g_autoptr (GwSearchPlayer) player =
    create_player (gw_test_problem ("S..G", GW_ALGORITHM_ASTAR, "RDLU"));
  GwDocument *document = gw_search_player_get_document (player);
  const GwGeneratorParams params = { GW_GENERATOR_MAZE, 9, 11, 7 };
  GwOperation *superseded = gw_generate_into (document, params);
  g_autoptr (GwOperation) operation = nullptr;
  g_auto (GwStepCaption) caption = {};

  paint_cells (player, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, GW_WALL);
  g_object_add_weak_pointer (G_OBJECT (superseded), (gpointer *) &superseded);
  g_object_unref (superseded);
  while (superseded != nullptr)
    g_main_context_iteration (nullptr, FALSE);
  gw_assert_drawing (gw_document_get_problem (document), "S#.G");

  operation = gw_generate_into (document, params);
  while (!gw_operation_is_finished (operation))
    g_main_context_iteration (nullptr, TRUE);
  caption = gw_step_caption_build (player, 0);
  g_assert_cmpstr (caption.note, ==, "Perfect Maze, 9 × 11, from seed 7.");
  g_assert_cmpint (gw_document_get_problem (document)->config.algorithm, ==, GW_ALGORITHM_ASTAR);
  gw_document_undo (document);
  gw_assert_drawing (gw_document_get_problem (document), "S#.G");
}

static void
test_hover_links_cell_and_row (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S.. ... ..G", 0, "RDLU"));
  GwSearchViewModel *view_model = gw_search_player_get_view_model (player, 0);
  g_autofree char *selection = nullptr;

  gw_search_player_seek (player, 2);
  gw_search_view_model_set_hover_cell (view_model, &(GwCell){ 1, 1 });
  g_assert_cmpint (gw_search_view_model_get_highlight (view_model)->frontier_index, ==, 2);
  gw_search_view_model_set_hover_row (view_model, 1);
  gw_assert_cell (gw_search_view_model_get_highlight (view_model)->cell, 0, 2);

  gw_search_view_model_select_hovered (view_model);
  gw_search_view_model_set_hover_row (view_model, -1);
  selection = gw_search_view_model_describe_selection (view_model);
  g_assert_cmpstr (selection, ==, "Path so far: (0, 0) → (0, 1) → (0, 2)");
  gw_search_player_step (player);
  g_assert_null (gw_search_view_model_get_highlight (view_model));
}

static void
test_objects_are_finalized (void)
{
  GwSearchPlayer *player = create_player (gw_problem_new_sample ());
  gpointer objects[] = { player, gw_search_player_get_document (player),
                         gw_search_player_get_runner (player),
                         gw_search_player_get_view_model (player, 0) };

  for (size_t i = 0; i < G_N_ELEMENTS (objects); i++)
    g_object_add_weak_pointer (objects[i], &objects[i]);
  g_object_unref (player);
  for (size_t i = 0; i < G_N_ELEMENTS (objects); i++)
    g_assert_null (objects[i]);
}

static void
assert_position (GwSearchPlayer *player, uint32_t step, GwCodeTag tag)
{
  const GwCodePosition position =
    gw_search_view_model_get_position (gw_search_player_get_view_model (player, 0));

  g_assert_cmpuint (position.step, ==, step);
  g_assert_cmpint (position.tag, ==, tag);
}

static void
test_playback_follows_step_size (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S..G", 0, "RDLU"));

  gw_search_player_set_step_size (player, GW_STEP_SIZE_LINE);
  assert_position (player, 0, GW_CODE_INIT);
  gw_search_player_set_rate (player, 4);
  gw_search_player_set_playing (player, true);
  g_assert_false (gw_search_player_is_at_start (player));
  for (int64_t frame = 0; frame <= 10; frame++)
    gw_search_player_tick (player, frame * G_USEC_PER_SEC / 10);
  assert_position (player, 1, GW_CODE_NEIGHBOR_TEST);

  gw_search_player_set_step_size (player, GW_STEP_SIZE_DEQUEUE);
  assert_position (player, 1, GW_CODE_NONE);

  gw_search_player_set_step_size (player, GW_STEP_SIZE_LINE);
  gw_search_player_seek (player, GW_LAST_STEP);
  assert_position (player, 4, GW_CODE_RETURN_PATH);
  gw_search_player_step_back (player);
  assert_position (player, 4, GW_CODE_GOAL_TEST);
  g_assert_false (gw_search_player_is_at_end (player));
  gw_search_player_step (player);
  g_assert_true (gw_search_player_is_at_end (player));
  g_assert_false (gw_search_player_is_past_end (player));
}

static void
test_edit_removes_current_line (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S..G", 0, "RDLU"));

  gw_search_player_set_step_size (player, GW_STEP_SIZE_LINE);
  for (int i = 0; i < 7; i++)
    gw_search_player_step (player);
  assert_position (player, 1, GW_CODE_SET_PARENT);
  paint_cells (player, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, GW_WALL);
  assert_position (player, 1, GW_CODE_NEXT_NEIGHBOR);
}

static void
test_run_to_cell (void)
{
  g_autoptr (GwSearchPlayer) player = create_player (gw_test_problem ("S..G#.", 0, "RDLU"));
  GwSearchViewModel *view_model = gw_search_player_get_view_model (player, 0);

  gw_search_view_model_request_run (view_model, (GwCell){ 0, 2 });
  assert_position (player, 3, GW_CODE_NONE);
  gw_search_view_model_request_run (view_model, (GwCell){ 0, 4 });
  assert_position (player, 3, GW_CODE_NONE);
  gw_search_player_set_step_size (player, GW_STEP_SIZE_LINE);
  gw_search_view_model_request_run (view_model, (GwCell){ 0, 1 });
  assert_position (player, 2, GW_CODE_DEQUEUE);
  gw_search_view_model_request_run (view_model, (GwCell){ 0, 5 });
  assert_position (player, 4, GW_CODE_RETURN_PATH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search-player/edit-preserves-step", test_edit_preserves_step);
  g_test_add_func ("/search-player/rate-is-independent-of-frame-rate",
                   test_rate_is_independent_of_frame_rate);
  g_test_add_func ("/search-player/playback-stops-at-end-and-restarts",
                   test_playback_stops_at_end_and_restarts);
  g_test_add_func ("/search-player/a-newer-edit-supersedes-a-large-search",
                   test_a_newer_edit_supersedes_a_large_search);
  g_test_add_func ("/search-player/hover-links-cell-and-row", test_hover_links_cell_and_row);
  g_test_add_func ("/search-player/objects-are-finalized", test_objects_are_finalized);
  g_test_add_func ("/search-player/a-cancelled-search-resumes", test_a_cancelled_search_resumes);
  g_test_add_func ("/search-player/compared-searches-share-step",
                   test_compared_searches_share_step);
  g_test_add_func ("/search-player/generating-is-one-undo-and-an-edit-supersedes-it",
                   test_generating_is_one_undo_and_an_edit_supersedes_it);
  g_test_add_func ("/search-player/playback-follows-step-size", test_playback_follows_step_size);
  g_test_add_func ("/search-player/edit-removes-current-line", test_edit_removes_current_line);
  g_test_add_func ("/search-player/run-to-cell", test_run_to_cell);
  g_test_add_func ("/search-player/a-large-frontier-is-listed-asynchronously",
                   test_a_large_frontier_is_listed_asynchronously);
  return g_test_run ();
}
