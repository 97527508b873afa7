/* The move count and CPU time of the Cycle and Perfect pilots, from length 1 to a full board. */

#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"

#include <stdio.h>
#include <time.h>

static const struct {
  int32_t side;
  uint32_t n_games;
} boards[] = { { 10, 1000 }, { 15, 200 }, { 20, 200 }, { 30, 60 }, { 31, 20 }, { 64, 1 } };

static uint32_t
play_game (GwPilotKind kind, GwGameSetup setup)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (kind, setup.row_count, setup.column_count);
  GwGame game;

  gw_game_init (&game, setup);
  while (game.result == GW_GAME_PLAYING)
    gw_game_move (&game, gw_pilot_decide (pilot, &game.board)->move, GW_SOURCE_PILOT);
  if (game.result != GW_GAME_WON)
    g_error ("The pilot lost the game with seed %u", setup.seed);
  return game.move_count;
}

static void
print_row (GwPilotKind kind, int32_t side, uint32_t n_games)
{
  const clock_t start_time = clock ();
  double moves = 0;
  double seconds;

  for (uint32_t seed = 1; seed <= n_games; seed++)
    moves += play_game (kind, (GwGameSetup){ side, side, 1, .seed = seed });
  seconds = (double) (clock () - start_time) / CLOCKS_PER_SEC;

  printf ("%-8s %dx%d  %4u games  %9.0f moves  %9.2f ms a game  %6.2f us a move\n",
          gw_pilot_kind_get_name (kind), side, side, n_games, moves / n_games,
          seconds * 1e3 / n_games, seconds * 1e6 / moves);
}

int
main (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (boards); i++) {
    print_row (GW_PILOT_CYCLE, boards[i].side, boards[i].n_games);
    print_row (GW_PILOT_PERFECT, boards[i].side, boards[i].n_games);
  }
  return 0;
}
