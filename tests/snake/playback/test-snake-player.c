#include "gw-test-clocks.h"
#include "gw-test-support.h"
#include "search/gw-search.h"
#include "snake/pilots/gw-body-constraint.h"
#include "snake/playback/gw-snake-player.h"
#include "snake/render/gw-snake-underlay.h"

#include <string.h>

static const GwGame *
get_game (GwSnakePlayer *player)
{
  return &gw_snake_player_get_session (player)->game;
}

static GwCell
get_head (GwSnakePlayer *player)
{
  const GwBoard *board = &get_game (player)->board;

  return gw_grid_index_to_cell (&board->shape, gw_board_get_head (board));
}

static void
run_frames (GwSnakePlayer *player, int64_t frame_rate, int64_t n_frames)
{
  for (int64_t frame = 0; frame <= n_frames; frame++)
    gw_snake_player_tick (player, frame * G_USEC_PER_SEC / frame_rate);
}

static GwSnakePlayer *
create_human_player (void)
{
  GwSnakePlayer *player = gw_snake_player_new (get_constant_time, 1);

  gw_snake_player_set_pilot (player, false, GW_PILOT_SHORTEST);
  gw_snake_player_resize (player, 32, 32);
  return player;
}

static void
test_speed_ignores_the_frame_rate (void)
{
  static const int64_t rates[] = { 3, 24, 60, 144 };

  for (size_t i = 0; i < G_N_ELEMENTS (rates); i++) {
    g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);

    gw_snake_player_set_playing (player, true);
    run_frames (player, rates[i], 3 * rates[i]);
    g_assert_cmpuint (get_game (player)->move_count, ==, 31);
  }
}

static void
test_frame_budget (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_advancing_time, 1);

  gw_snake_player_set_speed (player, 1e6);
  gw_snake_player_set_playing (player, true);
  run_frames (player, 60, 2);
  g_assert_cmpuint (get_game (player)->move_count, ==, 21);
}

static void
test_waits_for_the_first_key (void)
{
  g_autoptr (GwSnakePlayer) player = create_human_player ();

  run_frames (player, 60, 60);
  gw_assert_cell (get_head (player), 16, 16);
  gw_snake_player_steer (player, GW_UP);
  run_frames (player, 20, 3);
  gw_assert_cell (get_head (player), 14, 16);
  g_assert_cmpfloat_with_epsilon (gw_snake_player_get_scene (player, true).move_progress, 0.5,
                                  1e-6);
}

static void
test_quick_keys_never_reverse (void)
{
  for (uint32_t keys = 0; keys < 64; keys++) {
    g_autoptr (GwSnakePlayer) player = create_human_player ();

    gw_snake_player_step (player);
    for (uint32_t shift = 0; shift < 6; shift += 2)
      gw_snake_player_steer (player, (GwDirection) (keys >> shift & 3));
    run_frames (player, 10, 0);
    g_assert_cmpint (get_game (player)->heading, !=, GW_UP);
    g_assert_cmpint (get_game (player)->result, ==, GW_GAME_PLAYING);
  }
}

static void
test_quick_keys_take_a_move_each (void)
{
  g_autoptr (GwSnakePlayer) player = create_human_player ();

  gw_snake_player_steer (player, GW_DOWN);
  gw_snake_player_steer (player, GW_LEFT);
  gw_snake_player_steer (player, GW_RIGHT);
  gw_snake_player_steer (player, GW_UP);
  run_frames (player, 10, 3);
  gw_assert_cell (get_head (player), 15, 15);
}

static void
test_steering_uses_human_speed (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);

  gw_snake_player_set_speed (player, 1000);
  gw_snake_player_set_playing (player, true);
  gw_snake_player_steer (player, GW_LEFT);
  run_frames (player, 10, 2);
  g_assert_null (gw_snake_player_get_session (player)->plan);
  gw_assert_cell (get_head (player), 6, 3);
}

static void
test_reversal_is_ignored (void)
{
  g_autoptr (GwSnakePlayer) human = create_human_player ();
  g_autoptr (GwSnakePlayer) demo = gw_snake_player_new (get_constant_time, 1);

  gw_snake_player_steer (human, GW_RIGHT);
  g_assert_false (gw_snake_player_is_playing (human));
  for (int playing = 0; playing <= 1; playing++) {
    gw_snake_player_set_playing (demo, playing);
    gw_snake_player_steer (demo, GW_RIGHT);
    g_assert_true (gw_snake_player_get_session (demo)->has_pilot);
    g_assert_cmpint (gw_snake_player_is_playing (demo), ==, playing);
    g_assert_cmpuint (get_game (demo)->move_count, ==, 0);
  }
}

static void
test_taking_over_a_paused_pilot_makes_one_move (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);

  gw_snake_player_steer (player, GW_UP);
  run_frames (player, 10, 10);
  g_assert_false (gw_snake_player_get_session (player)->has_pilot);
  gw_assert_cell (get_head (player), 5, 6);
  gw_snake_player_steer (player, GW_UP);
  g_assert_true (gw_snake_player_is_playing (player));
}

static void
assert_undo_restores_states (GwPilotKind kind)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 2);
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (GwGame));

  gw_snake_player_resize (player, 6, 6);
  gw_snake_player_set_pilot (player, true, kind);
  while (get_game (player)->result == GW_GAME_PLAYING) {
    g_array_append_vals (games, get_game (player), 1);
    gw_snake_player_step (player);
  }

  for (guint move = games->len; move > 0; move--) {
    const GwGame *earlier = &g_array_index (games, GwGame, move - 1);
    const GwDirection undone = get_game (player)->heading;

    gw_snake_player_undo_move (player);
    g_assert_cmpmem (get_game (player)->board.slots, sizeof earlier->board.slots,
                     earlier->board.slots, sizeof earlier->board.slots);
    g_assert_cmpuint (get_game (player)->board.food, ==, earlier->board.food);
    g_assert_cmpint (gw_snake_player_get_session (player)->plan->move, ==, undone);
  }
}

static void
test_undo_restores_states (void)
{
  for (int kind = 0; kind < GW_N_PILOTS; kind++)
    assert_undo_restores_states ((GwPilotKind) kind);
}

/* Returns a new player whose game a pilot played for @n_moves, and a human for one more. */
static GwSnakePlayer *
interrupt_pilot (GwPilotKind kind, uint32_t n_moves)
{
  GwSnakePlayer *player = gw_snake_player_new (get_constant_time, 3);
  const GwSnakeSession *session = gw_snake_player_get_session (player);
  GwDirection move;

  gw_snake_player_resize (player, 6, 6);
  gw_snake_player_set_pilot (player, true, kind);
  for (uint32_t i = 0; i < n_moves; i++)
    gw_snake_player_step (player);
  if (session->plan != nullptr && gw_board_count_open_moves (&session->game.board, &move) > 0) {
    gw_snake_player_steer (player, move);
    g_assert_false (session->has_pilot);
    g_assert_cmpuint (session->game.move_count, ==, n_moves + 1);
  }
  return player;
}

static void
test_hands_over_at_any_move (void)
{
  uint32_t regained_guarantee_count = 0;

  for (int kind = 0; kind < GW_N_PILOTS; kind++) {
    for (uint32_t n_moves = 0; n_moves < 150; n_moves++) {
      g_autoptr (GwSnakePlayer) player = interrupt_pilot ((GwPilotKind) kind, n_moves);
      const GwSnakeSession *session = gw_snake_player_get_session (player);
      bool was_suspended = false;
      bool had_guarantee = false;

      gw_snake_player_set_pilot (player, true, (GwPilotKind) kind);
      for (; session->plan != nullptr; gw_snake_player_step (player)) {
        was_suspended = was_suspended || session->plan->guarantee == GW_GUARANTEE_SUSPENDED;
        had_guarantee = had_guarantee || session->plan->guarantee == GW_GUARANTEE_HOLDS;
      }
      g_assert_true (!had_guarantee || session->game.result == GW_GAME_WON);
      regained_guarantee_count += was_suspended && had_guarantee;

      for (uint32_t moves = session->game.move_count; moves > 0 && n_moves % 30 == 0; moves--) {
        gw_snake_player_undo_move (player);
        g_assert_cmpuint (session->game.move_count, ==, moves - 1);
      }
    }
  }
  g_assert_cmpuint (regained_guarantee_count, >, 0);
}

static void
check_rebuilt_search (const GwSnakeSession *session, uint32_t index)
{
  const GwPlanSearch *search = &session->plan->searches[index];
  GwSnakeUnderlay underlay;
  g_autoptr (GwProblem) problem = gw_snake_session_rebuild_search (session, index, &underlay);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwStepState) end = gw_step_state_new (trace, GW_ALL_STEPS);
  const GwBoard *board = &underlay.board;
  const GwCellIndex start_game = gw_grid_cell_to_index (problem->grid, problem->starts[0]);
  const bool is_from_tail = search->purpose == GW_PURPOSE_DISTANCES_FROM_TAIL;

  g_assert_cmpuint (gw_step_state_get_step (end), ==, search->n_steps);
  g_assert_cmpuint (start_game, ==,
                    is_from_tail ? gw_board_get_tail (board) : gw_board_get_head (board));
  if (!is_from_tail)
    g_assert_cmpuint (board->length, ==,
                      session->game.board.length +
                        (search->purpose == GW_PURPOSE_TAIL_AFTER_EATING));

  /* No segment that is drawn, but the tail, is open to a first move. */
  for (uint32_t i = 1; i + 1 < board->length; i++)
    g_assert_cmpuint (gw_problem_evaluate_move (problem, gw_board_get_segment (board, i + 1),
                                                gw_board_get_segment (board, i), 1)
                        .reject_reason,
                      ==, GW_REJECT_BODY);
}

static void
test_rebuilds_every_search (void)
{
  uint32_t purposes = 0;

  for (int kind = 0; kind < GW_N_PILOTS; kind++) {
    GwSnakeSession session = { .has_pilot = true, .kind = (GwPilotKind) kind };

    gw_snake_session_start (&session, (GwGameSetup){ 8, 8, 5, .seed = 1 });
    for (; session.plan != nullptr; gw_snake_session_move (&session, session.plan->move)) {
      for (uint32_t i = 0; i < session.plan->n_searches; i++) {
        check_rebuilt_search (&session, i);
        purposes |= 1U << session.plan->searches[i].purpose;
      }
    }
    gw_snake_session_clear (&session);
  }
  g_assert_cmphex (purposes, ==, (2U << GW_PURPOSE_DIRECTED_GRID) - 1);
}

static void
test_next_pilot_goes_through_all (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);
  const GwSnakeSession *session = gw_snake_player_get_session (player);

  for (int kind = 0; kind < GW_N_PILOTS; kind++) {
    if (kind > 0)
      gw_snake_player_try_next_pilot (player);
    g_assert_cmpint (session->kind, ==, kind);
    while (session->plan != nullptr)
      gw_snake_player_step (player);
  }
  g_assert_cmpint (session->game.result, ==, GW_GAME_WON);
  g_assert_false (gw_snake_player_has_next_pilot (player));
}

static void
test_next_pilot_replays_the_seed (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);
  const uint32_t seed = get_game (player)->setup.seed;

  g_assert_false (gw_snake_player_has_next_pilot (player));
  gw_snake_player_set_speed (player, 1e6);
  gw_snake_player_set_playing (player, true);
  run_frames (player, 10, 1);
  g_assert_cmpint (get_game (player)->result, ==, GW_GAME_DIED);
  g_assert_false (gw_snake_player_is_playing (player));
  g_assert_cmpuint (gw_snake_player_get_best_score (player), ==, 0);

  gw_snake_player_try_next_pilot (player);
  g_assert_cmpint (gw_snake_player_get_session (player)->kind, ==, GW_PILOT_CAREFUL);
  g_assert_cmpuint (get_game (player)->setup.seed, ==, seed);
  g_assert_cmpuint (get_game (player)->move_count, ==, 0);
}

static void
test_a_full_board_ends_with_a_best_score (void)
{
  static const char *const cycle[] = { "DLLL", "RRDU", "DLLU", "RRRU" };
  static const char letters[] = "RDLU";
  g_autoptr (GwSnakePlayer) player = create_human_player ();
  g_autoptr (GVariant) scores = nullptr;
  g_autofree char *text = nullptr;

  g_object_set (player, "best-scores", g_variant_new_parsed ("{'4x4': @u 2, '9x9': 7}"), nullptr);
  gw_snake_player_resize (player, 4, 4);
  while (get_game (player)->result == GW_GAME_PLAYING) {
    const GwCell head = get_head (player);

    gw_snake_player_steer (
      player, (GwDirection) (strchr (letters, cycle[head.row][head.column]) - letters));
    gw_snake_player_step (player);
  }
  g_assert_cmpint (get_game (player)->result, ==, GW_GAME_WON);

  g_object_get (player, "best-scores", &scores, nullptr);
  text = g_variant_print (scores, FALSE);
  g_assert_cmpstr (text, ==, "{'9x9': 7, '4x4': 13}");
}

/* Paints a 12×12 board with 20-pixel cells. Returns the color at @row and @column, in cells. */
static GwColor
sample_color (const GwSnakeScene *scene, double row, double column)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (image);
  GwColor color;

  cairo_translate (cr, -4 - 20 * column, -4 - 20 * row);
  gw_paint_snake (cr, scene, gw_palette_get (false, false), 248, 248);
  cairo_destroy (cr);
  memcpy (&color, cairo_image_surface_get_data (image), sizeof color);
  cairo_surface_destroy (image);
  return color & 0xffffff;
}

static void
test_head_is_animated (void)
{
  const GwPalette *palette = gw_palette_get (false, false);
  GwGame game;
  GwSnakeScene scene = { .game = &game, .move_progress = 0 };

  gw_game_init_with_food (&game, (GwGameSetup){ 12, 12, 5, .seed = 0 }, &(GwFoodSequence){});
  gw_game_move (&game, GW_DOWN, GW_SOURCE_HUMAN);
  g_assert_cmphex (sample_color (&scene, 0.6, 0.5), ==, palette->goal);
  g_assert_cmphex (sample_color (&scene, 7.25, 6.5), !=, palette->start);
  g_assert_cmphex (sample_color (&scene, 6.5, 10.5), !=, palette->floor);
  scene.move_progress = 1;
  g_assert_cmphex (sample_color (&scene, 7.25, 6.5), ==, palette->start);
  g_assert_cmphex (sample_color (&scene, 6.5, 10.5), ==, palette->floor);
}

static void
test_marks_the_origin_and_the_highlighted_cell (void)
{
  const GwPalette *palette = gw_palette_get (false, false);
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_SHORTEST, 12, 12);
  GwGame game;
  GwSnakeScene scene = { .game = &game, .move_progress = 1, .highlighted_cell = &(GwCell){ 6, 8 } };

  gw_game_init_with_food (&game, (GwGameSetup){ 12, 12, 5, .seed = 0 }, &(GwFoodSequence){});
  gw_game_move (&game, gw_pilot_decide (pilot, &game.board)->move, GW_SOURCE_PILOT);
  scene.plan = gw_pilot_decide (pilot, &game.board);
  g_assert_cmphex (sample_color (&scene, 6.475, 6.775), ==, palette->current);
  g_assert_cmphex (sample_color (&scene, 6, 8.5), ==, palette->pointer);
}

static void
test_pilot_change_resets_stall_count (void)
{
  GwSnakeSession session = { .has_pilot = true, .kind = GW_PILOT_CAREFUL };

  gw_snake_session_start (&session, (GwGameSetup){ 8, 8, 5, .seed = 1 });
  while (session.game.moves_since_food < GW_GAME_STALL_FACTOR * 64 - 1 && session.plan != nullptr)
    gw_snake_session_move (&session, session.plan->move);
  g_assert_cmpint (session.game.result, ==, GW_GAME_PLAYING);

  gw_snake_session_set_pilot (&session, true, GW_PILOT_CYCLE);
  while (gw_snake_session_is_planning (&session))
    gw_snake_session_continue_planning (&session);
  gw_snake_session_move (&session, session.plan->move);
  g_assert_cmpuint (session.game.moves_since_food, <=, 1);
  gw_snake_session_clear (&session);
}

static void
test_pilot_change_keeps_game_and_never_raises_speed (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);

  gw_snake_player_step (player);
  gw_snake_player_set_speed (player, 500);
  gw_snake_player_set_playing (player, true);
  gw_snake_player_set_pilot (player, false, GW_PILOT_SHORTEST);
  g_assert_false (gw_snake_player_is_playing (player));
  g_assert_cmpfloat (gw_snake_player_get_speed (player), ==, 10);
  gw_snake_player_set_pilot (player, true, GW_PILOT_CAREFUL);
  g_assert_cmpfloat (gw_snake_player_get_speed (player), ==, 10);
  gw_snake_player_set_speed (player, 1);
  gw_snake_player_set_pilot (player, false, GW_PILOT_CAREFUL);
  g_assert_cmpfloat (gw_snake_player_get_speed (player), ==, 1);
  g_assert_cmpuint (get_game (player)->move_count, ==, 1);
}

static void
test_parses_seed_text (void)
{
  static const char *const invalid_texts[] = { "", "-1", "1.5", "seven", "4294967296" };
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);

  g_assert_true (gw_snake_player_set_seed_text (player, " ４2 ", nullptr));
  gw_snake_player_step (player);
  for (size_t i = 0; i < G_N_ELEMENTS (invalid_texts); i++)
    g_assert_false (gw_snake_player_set_seed_text (player, invalid_texts[i], nullptr));
  g_assert_cmpuint (get_game (player)->setup.seed, ==, 42);
  g_assert_cmpuint (get_game (player)->move_count, ==, 1);
}

static void
test_walls_exclude_cycle_and_perfect (void)
{
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (get_constant_time, 1);
  g_autoptr (GwGrid) grid = gw_grid_new (12, 12);
  const GwSnakeSession *session = gw_snake_player_get_session (player);
  GwSnakeScene scene;

  gw_grid_set_cost (grid, (GwCell){ 3, 4 }, GW_WALL);
  gw_snake_player_set_pilot (player, true, GW_PILOT_PERFECT);
  g_assert_true (gw_snake_player_set_grid (player, grid, (GwCell){ 1, 2 }, nullptr));
  gw_snake_player_set_pilot (player, true, GW_PILOT_CYCLE);
  gw_snake_player_new_game (player);
  g_assert_cmpint (session->kind, ==, GW_PILOT_CAREFUL);
  gw_assert_cell (get_head (player), 1, 2);
  scene = gw_snake_player_get_scene (player, false);
  g_assert_cmphex (sample_color (&scene, 3.5, 4.5), ==, gw_palette_get (false, false)->wall);

  gw_snake_player_resize (player, 12, 12);
  gw_snake_player_set_pilot (player, true, GW_PILOT_CYCLE);
  g_assert_cmpint (session->kind, ==, GW_PILOT_CYCLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/snake-player/speed-ignores-frame-rate", test_speed_ignores_the_frame_rate);
  g_test_add_func ("/snake-player/frame-budget", test_frame_budget);
  g_test_add_func ("/snake-player/waits-for-the-first-key", test_waits_for_the_first_key);
  g_test_add_func ("/snake-player/quick-keys-never-reverse", test_quick_keys_never_reverse);
  g_test_add_func ("/snake-player/quick-keys-take-a-move-each", test_quick_keys_take_a_move_each);
  g_test_add_func ("/snake-player/taking-over", test_steering_uses_human_speed);
  g_test_add_func ("/snake-player/undo-restores-states", test_undo_restores_states);
  g_test_add_func ("/snake-player/handing-over", test_hands_over_at_any_move);
  g_test_add_func ("/snake-player/every-pilot", test_next_pilot_goes_through_all);
  g_test_add_func ("/snake-player/rebuilt-searches", test_rebuilds_every_search);
  g_test_add_func ("/snake-player/next-pilot", test_next_pilot_replays_the_seed);
  g_test_add_func ("/snake-player/best-score", test_a_full_board_ends_with_a_best_score);
  g_test_add_func ("/snake-player/head-is-animated", test_head_is_animated);
  g_test_add_func ("/snake-player/reversal-is-ignored", test_reversal_is_ignored);
  g_test_add_func ("/snake-player/paused-pilot", test_taking_over_a_paused_pilot_makes_one_move);
  g_test_add_func ("/snake-player/marks", test_marks_the_origin_and_the_highlighted_cell);
  g_test_add_func ("/snake-player/new-pilot-new-count", test_pilot_change_resets_stall_count);
  g_test_add_func ("/snake-player/pilot-change",
                   test_pilot_change_keeps_game_and_never_raises_speed);
  g_test_add_func ("/snake-player/seed-text", test_parses_seed_text);
  g_test_add_func ("/snake-player/walls", test_walls_exclude_cycle_and_perfect);
  return g_test_run ();
}
