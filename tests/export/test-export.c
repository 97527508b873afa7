#include "export/gw-export.h"
#include "snake/playback/gw-snake-session.h"
#include "snake/render/gw-snake-frames.h"

static void
store_result (GObject *source, GAsyncResult *result, gpointer result_location)
{
  *(GAsyncResult **) result_location = g_object_ref (result);
}

static void
play_game (GwSnakeSession *session, uint32_t n_moves)
{
  gw_snake_session_start (session, (GwGameSetup){ 6, 6, 3, .seed = 7 });
  gw_snake_session_set_pilot (session, true, GW_PILOT_CAREFUL);
  while (session->game.move_count < n_moves)
    gw_snake_session_move (session, session->plan->move);
}

static void
test_cancelling_keeps_the_old_file (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GwSearchPlayer) player = gw_search_player_new (document);
  g_autoptr (GwExport) export = gw_export_new_for_search (player, 0);
  g_autoptr (GFileIOStream) stream = nullptr;
  g_autoptr (GFile) file = g_file_new_tmp (nullptr, &stream, nullptr);
  g_autoptr (GwOperation) operation = gw_operation_new (nullptr);
  g_autoptr (GAsyncResult) result = nullptr;
  g_autoptr (GError) error = nullptr;
  g_autofree char *contents = nullptr;

  g_cancellable_cancel (G_CANCELLABLE (operation));
  gw_export_write_async (
    export, (GwExportOptions){ GW_IMAGE_PDF, .is_whole_run = true, .with_queue = true }, file,
    operation, store_result, (gpointer) &result);
  while (result == nullptr)
    g_main_context_iteration (nullptr, TRUE);

  g_assert_false (gw_export_write_finish (export, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (g_file_load_contents (file, nullptr, &contents, nullptr, nullptr, nullptr));
  g_assert_cmpstr (contents, ==, "");
  g_file_delete (file, nullptr, nullptr);
}

static void
test_cancel_after_write_reports_success (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GwSearchPlayer) player = gw_search_player_new (document);
  g_autoptr (GwExport) export = gw_export_new_for_search (player, 0);
  g_autoptr (GFileIOStream) stream = nullptr;
  g_autoptr (GFile) file = g_file_new_tmp (nullptr, &stream, nullptr);
  g_autoptr (GwOperation) operation = gw_operation_new (nullptr);
  g_autoptr (GAsyncResult) result = nullptr;
  g_autofree char *contents = nullptr;

  gw_export_write_async (export, (GwExportOptions){ .format = GW_IMAGE_PDF }, file, operation,
                         store_result, (gpointer) &result);
  while (result == nullptr)
    g_main_context_iteration (nullptr, TRUE);
  g_cancellable_cancel (G_CANCELLABLE (operation));

  g_assert_true (g_file_load_contents (file, nullptr, &contents, nullptr, nullptr, nullptr));
  g_assert_true (g_str_has_prefix (contents, "%PDF"));
  g_assert_true (gw_export_write_finish (export, result, nullptr));
  g_file_delete (file, nullptr, nullptr);
}

/* Returns the pixels of the frame at @move, without the rows that show the move count. */
static GBytes *
render_board (const GwSnakeSession *session, uint32_t move)
{
  g_autofree char *move_string = gw_snake_session_get_move_string (session);
  g_autoptr (GwFrameSequence) frames = gw_snake_create_frames (&session->game, move_string);
  cairo_surface_t *image = gw_frame_sequence_render_frame (frames, move, 1);
  const size_t line = cairo_image_surface_get_stride (image);
  GBytes *board =
    g_bytes_new (cairo_image_surface_get_data (image) + 50 * line, (frames->height - 100) * line);

  cairo_surface_destroy (image);
  return board;
}

static void
test_replay_matches_live_game (void)
{
  GwSnakeSession session = {};
  g_autoptr (GBytes) live = nullptr;
  g_autoptr (GBytes) replayed = nullptr;
  g_autoptr (GBytes) next = nullptr;

  play_game (&session, 30);
  live = render_board (&session, 30);
  play_game (&session, 50);
  replayed = render_board (&session, 30);
  next = render_board (&session, 31);
  g_assert_true (g_bytes_equal (live, replayed));
  g_assert_false (g_bytes_equal (live, next));
  gw_snake_session_clear (&session);
}

static void
test_sampling_keeps_first_and_last_step (void)
{
  for (uint32_t last = 0; last < 2000; last++) {
    GwFrameSequence frames = { .last = last };
    uint32_t n_frames;

    gw_frame_sequence_set_max_frames (&frames, 100);
    n_frames = gw_frame_sequence_count_frames (&frames);
    g_assert_cmpuint (n_frames, <=, 100);
    g_assert_true ((frames.stride == 1) == (last < 100));
    g_assert_cmpuint (gw_frame_sequence_get_step (&frames, 0), ==, 0);
    g_assert_cmpuint (gw_frame_sequence_get_step (&frames, n_frames - 1), ==, last);
    g_assert_true (last == 0 || gw_frame_sequence_get_step (&frames, n_frames - 2) < last);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/export/cancelling-keeps-the-old-file", test_cancelling_keeps_the_old_file);
  g_test_add_func ("/export/cancel-after-write-reports-success",
                   test_cancel_after_write_reports_success);
  g_test_add_func ("/export/replay-matches-live-game", test_replay_matches_live_game);
  g_test_add_func ("/export/sampling-keeps-first-and-last-step",
                   test_sampling_keeps_first_and_last_step);
  return g_test_run ();
}
