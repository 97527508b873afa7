#include "snake/render/gw-race-strings.h"

#include "grid/gw-coordinates.h"

#include <glib/gi18n.h>

char *
gw_describe_race_entry_length (const GwGame *game)
{
  return g_strdup_printf (_ ("Length %s of %s"), gw_format_count (game->board.length).text,
                          gw_format_count (gw_board_count_cells (&game->board)).text);
}

char *
gw_describe_race_entry_moves (const GwGame *game)
{
  const GwSmallString moves = gw_format_count (game->move_count);

  switch (game->result) {
  case GW_GAME_WON:
    return g_strdup_printf (_ ("Won on move %s"), moves.text);
  case GW_GAME_DIED:
    return g_strdup_printf (_ ("Died on move %s"), moves.text);
  case GW_GAME_STALLED:
    return g_strdup_printf (_ ("Stalled on move %s"), moves.text);
  case GW_GAME_PLAYING:
  default:
    return g_strdup_printf (ngettext ("%s move", "%s moves", game->move_count), moves.text);
  }
}
