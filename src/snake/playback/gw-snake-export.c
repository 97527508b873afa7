#include "snake/playback/gw-snake-export.h"

#include "snake/render/gw-snake-frames.h"

#include <glib/gi18n.h>

typedef struct {
  GwGame game;
  char *move_string;
} GameData;

static void
free_game_data (void *data)
{
  g_free (((GameData *) data)->move_string);
  g_free (data);
}

static GwFrameSequence *
create_game_frames (const void *data, GwExportOptions options)
{
  const GameData *game_data = data;

  return gw_snake_create_frames (&game_data->game, game_data->move_string);
}

GwExport *
gw_export_new_for_game (const GwSnakeSession *session)
{
  /* Translators: the name of a file. %u is the game's seed. */
  g_autofree char *stem = g_strdup_printf (_ ("snake-%u"), session->game.setup.seed);
  GameData *data = g_new (GameData, 1);

  data->game = session->game;
  data->move_string = gw_snake_session_get_move_string (session);
  return gw_export_new_for_animation (stem, create_game_frames, data, free_game_data);
}
