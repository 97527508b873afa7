#include "cli/gw-game-printer.h"

#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-terminal.h"
#include "describe/gw-search-strings.h"
#include "snake/render/gw-snake-strings.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
add_cells (GwJsonWriter *json, const char *key, const GArray *cells)
{
  gw_json_writer_begin_array (json, key);
  for (guint i = 0; i < cells->len; i++)
    gw_json_writer_add_cell (json, nullptr, g_array_index (cells, GwCell, i));
  gw_json_writer_end_array (json);
}

void
gw_print_game_json (const GwGameRecord *record, GwPilotKind pilot, bool with_replay)
{
  const GwGame *game = &record->game;
  GwJsonWriter json = gw_json_writer_begin ();

  gw_json_writer_add_count (&json, "seed", game->setup.seed);
  gw_json_writer_add_string (&json, "pilot", gw_pilot_kind_get_name (pilot));
  gw_json_writer_add_string (&json, "result",
                             record->failure != nullptr ? "failed"
                                                        : gw_game_result_get_name (game->result));
  gw_json_writer_add_count (&json, "moves", game->move_count);
  gw_json_writer_add_count (&json, "length", game->board.length);
  gw_json_writer_add_double (&json, "seconds", record->seconds);
  if (record->failure != nullptr) {
    gw_json_writer_add_string (&json, "cause", gw_failure_cause_get_name (record->failure->cause));
    gw_json_writer_add_string (&json, "explanation", record->failure->explanation);
  }
  if (with_replay) {
    add_cells (&json, "body", record->body);
    add_cells (&json, "food", record->food);
    gw_json_writer_add_string (&json, "turns", record->move_string->str);
  }
  gw_json_writer_end (&json);
}

/* Each cell of the body is an arrow to the next one, towards the head. */
static void
print_board (const GwBoard *board)
{
  const char *symbols[GW_BOARD_MAX_INDICES] = { nullptr };

  symbols[board->food] = "*";
  symbols[gw_board_get_head (board)] = "@";
  for (uint32_t i = 1; i < board->length; i++) {
    const GwCellIndex cell = gw_board_get_segment (board, i);

    symbols[cell] = gw_direction_get_arrow (
      gw_board_get_direction (board, cell, gw_board_get_segment (board, i - 1)));
  }

  for (GwCell cell = { 0, 0 }; cell.row < board->shape.row_count; cell.row++) {
    for (cell.column = 0; cell.column < board->shape.column_count; cell.column++) {
      const char *symbol = symbols[gw_grid_cell_to_index (&board->shape, cell)];

      if (symbol == nullptr)
        symbol = gw_walls_contains (&board->walls, cell) ? "#" : ".";
      gw_terminal_print (stdout, "%s", symbol);
      putchar (cell.column + 1 < board->shape.column_count ? ' ' : '\n');
    }
  }
  putchar ('\n');
  gw_terminal_print_line (stdout, "%s",
                          gw_board_has_walls (board) ? _ ("@ head   → body   * food   # wall")
                                                     : _ ("@ head   → body   * food"));
}

static void
print_cells (const char *title, const GArray *cells)
{
  gw_terminal_print (stdout, "%s", title);
  for (guint i = 0; i < cells->len; i++)
    printf (" %s", gw_format_cell (g_array_index (cells, GwCell, i), GW_COORDINATES_RC0).text);
  putchar ('\n');
}

void
gw_print_game_text (const GwGameRecord *record, bool with_board, bool with_replay)
{
  g_autofree char *result_text = gw_describe_game_end (&record->game);

  if (with_board)
    print_board (&record->game.board);
  /* Translators: %s tells how the game ended. */
  gw_terminal_print_line (stdout, _ ("Seed %u: %s"), record->game.setup.seed, result_text);
  if (with_replay) {
    print_cells (_ ("Starting body:"), record->body);
    print_cells (_ ("Food:"), record->food);
    gw_terminal_print_line (stdout, "%s %s", _ ("Moves:"), record->move_string->str);
  }
}
