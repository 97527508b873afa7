/* gridwave-cli snake: lets a pilot play seeded games. */

#include "base/gw-error.h"
#include "cli/common/gw-frame-output.h"
#include "cli/common/gw-program-options.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-snake-batch.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "cli/gw-game-printer.h"
#include "describe/gw-search-strings.h"
#include "snake/render/gw-snake-frames.h"
#include "snake/render/gw-snake-strings.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  GwPilotKind pilot;
  GwHandover handover;
  GwGameSetup setup;
  uint32_t n_games;
  gboolean record;
  gboolean json;
  char *output;
  GwProgramOptions program_options;
  GwProgram program;
} Request;

static void
clear_request (Request *self)
{
  g_free (self->output);
  gw_program_options_clear (&self->program_options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, clear_request)

static bool
check_output (const Request *request, GError **error)
{
  GwImageFormat format;

  if (request->output == nullptr)
    return true;
  if (!gw_image_format_find (request->output, &format) || format != GW_IMAGE_GIF)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("--output takes a name that ends in .gif."));
  return request->n_games == 1 ||
         gw_set_error (error, GW_ERROR_INVALID, _ ("--output records one game, but --games is %u."),
                       request->n_games);
}

static bool
read_pilot (const char *option, const char *text, GwPilotKind *pilot, GError **error)
{
  const char *names[GW_N_PILOTS + 1] = { nullptr };
  g_autofree char *choices = nullptr;

  if (text == nullptr || gw_pilot_kind_parse (text, pilot))
    return true;

  for (int kind = 0; kind < GW_N_PILOTS; kind++)
    names[kind] = gw_pilot_kind_get_name ((GwPilotKind) kind);
  choices = g_strjoinv (", ", (char **) names);
  return gw_options_set_choice_error (option, text, choices, error);
}

/* Sets the size, walls and default length of @setup from @path or @size, the values of --board and
 * --size. Either may be nullptr. */
static bool
read_board (const char *path, const char *size, GwGameSetup *setup, GError **error)
{
  g_auto (GwGridData) grid_data = {};

  if (path != nullptr && size != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("--board and --size both set the board’s size. Give only one of them."));
  if (path != nullptr) {
    if (!gw_search_options_read (&(GwSearchOptions){}, path, &grid_data, error))
      return false;
    if (grid_data.problem->n_starts == 0)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("The grid of --board has no start for the snake."));
    return gw_game_setup_set_grid (setup, grid_data.problem->grid, grid_data.problem->starts[0],
                                   error);
  }
  if (!gw_options_read_size ("--size", size, GW_BOARD_MIN_SIDE, GW_BOARD_MAX_SIDE,
                             &setup->row_count, &setup->column_count, error))
    return false;

  setup->length = gw_game_get_default_length (setup->column_count);
  return true;
}

static bool
check_pilot_supports_walls (const char *option, GwPilotKind pilot, GError **error)
{
  return gw_pilot_kind_supports_walls (pilot) ||
         gw_set_error (error, GW_ERROR_INVALID,
                       /* Translators: the first %s is a pilot, such as "Cycle"; the second is an
                        * option, such as "--pilot". */
                       _ ("%s needs a board without walls, but the grid of --board has walls. "
                          "Choose shortest or careful with %s."),
                       gw_pilot_kind_get_title (pilot), option);
}

/* Checks that the length and the pilots of @request are possible with its walls, if it has any. */
static bool
check_walls (const Request *request, GError **error)
{
  if (request->setup.walls.wall_count == 0)
    return true;
  if (request->setup.length != 1)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("--length is %u, but the grid of --board has walls, so the snake starts "
         "with length 1."),
      request->setup.length);
  return check_pilot_supports_walls ("--pilot", request->pilot, error) &&
         (request->handover.length == 0 ||
          check_pilot_supports_walls ("--handover", request->handover.pilot, error));
}

/* Parses @text, the value of --handover or nullptr, into the handover of @request. */
static bool
read_handover (const char *text, Request *request, GError **error)
{
  if (text == nullptr)
    return true;

  const GwGameSetup *setup = &request->setup;
  const uint32_t cell_count = setup->walls.wall_count > 0
                                ? setup->walls.reachable_count
                                : (uint32_t) (setup->row_count * setup->column_count);
  g_auto (GStrv) fields = g_strsplit (text, ",", 0);

  if (g_strv_length (fields) != 2)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--handover takes PILOT,LENGTH, such as careful,100, not “%s”."), text);
  return read_pilot ("--handover PILOT", fields[0], &request->handover.pilot, error) &&
         gw_options_read_number ("--handover LENGTH", fields[1], setup->length, cell_count - 1,
                                 &request->handover.length, error);
}

/* Makes the command after "--", if there is one, the pilot. @pilot is the value of --pilot. */
static bool
read_program (char **arguments, const char *pilot, Request *request, GError **error)
{
  const GwProgramOptions *options = &request->program_options;
  const bool needs_command = options->timeout != nullptr || options->input != nullptr ||
                             options->symbols != nullptr || options->separator != nullptr ||
                             g_strv_contains ((const char *const *) arguments, "--");

  if (options->command == nullptr)
    return !needs_command ||
           gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Give the program’s command after “--”, as in “-- python3 bfs.py”."));
  if (pilot != nullptr)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--pilot and a command both set the pilot. Give only one of them."));
  request->pilot = GW_PILOT_PROGRAM;
  return gw_program_options_build (options, GW_COORDINATES_RC0, &request->program, error);
}

static bool
read_request (char **arguments, Request *request, GError **error)
{
  g_autofree char *pilot = nullptr;
  g_autofree char *handover = nullptr;
  g_autofree char *size = nullptr;
  g_autofree char *board = nullptr;
  g_autofree char *length = nullptr;
  g_autofree char *games = nullptr;
  g_autofree char *seed = nullptr;
  const GOptionEntry entries[] = {
    { "pilot", 0, 0, G_OPTION_ARG_STRING, &pilot,
      N_ ("shortest, careful, cycle or perfect (the default)"), N_ ("NAME") },
    { "handover", 0, 0, G_OPTION_ARG_STRING, &handover,
      N_ ("Let PILOT play first, until the snake has LENGTH"), N_ ("PILOT,LENGTH") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("From 4x4 to 64x64; by default 32x32"),
      N_ ("ROWSxCOLS") },
    { "board", 0, 0, G_OPTION_ARG_FILENAME, &board, N_ ("Play on the grid in FILE, walls included"),
      N_ ("FILE") },
    { "length", 0, 0, G_OPTION_ARG_STRING, &length,
      N_ ("The starting length; by default 5, or the most that fits"), "N" },
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, N_ ("Play N games, with seeds S, S+1, …"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The first game’s seed; by default 1"), "S" },
    { "record", 0, 0, G_OPTION_ARG_NONE, &request->record,
      N_ ("Also print the starting body, every food and every move"), nullptr },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &request->output, N_ ("Also draw the game as a GIF"),
      N_ ("GAME.gif") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_snake_command, entries, &request->json);
  g_auto (GStrv) options = gw_program_options_take_command (&request->program_options, arguments);
  g_auto (GStrv) operands = nullptr;
  GwGameSetup *setup = &request->setup;

  gw_program_options_add (&request->program_options, context);
  operands = gw_options_parse (context, options, nullptr, error);
  if (operands == nullptr || !read_program (arguments, pilot, request, error) ||
      !read_pilot ("--pilot", pilot, &request->pilot, error) ||
      !read_board (board, size, setup, error))
    return false;

  return gw_options_read_number ("--length", length, 1, (uint32_t) setup->column_count - 1,
                                 &setup->length, error) &&
         read_handover (handover, request, error) && check_walls (request, error) &&
         gw_options_read_number ("--games", games, 1, UINT32_MAX, &request->n_games, error) &&
         gw_options_read_number ("--seed", seed, 0, UINT32_MAX - (request->n_games - 1),
                                 &setup->seed, error);
}

static bool
write_game_gif (const GwGameRecord *record, const char *path, GError **error)
{
  g_autoptr (GwFrameSequence) frames =
    gw_snake_create_frames (&record->game, record->move_string->str);

  return gw_frame_output_write (frames, GW_IMAGE_GIF, path, error);
}

typedef struct {
  uint32_t n_results[GW_GAME_STALLED + 1];
  uint64_t length;
  uint64_t moves;
  double seconds;
} Totals;

static void
add_to_totals (Totals *totals, const GwGameRecord *record)
{
  totals->n_results[record->game.result]++;
  totals->length += record->game.board.length;
  totals->moves += record->game.move_count;
  totals->seconds += record->seconds;
}

static void
print_summary (const Totals *totals, const Request *request)
{
  const uint32_t n_games = request->n_games;

  putchar ('\n');
  /* Translators: the first %s is a pilot, such as "Careful". */
  gw_terminal_print_line (stdout,
                          ngettext ("%s played %s game on %d×%d: %s won, %s died, %s stalled.",
                                    "%s played %s games on %d×%d: %s won, %s died, %s stalled.",
                                    n_games),
                          gw_pilot_kind_get_title (request->pilot), gw_format_count (n_games).text,
                          request->setup.row_count, request->setup.column_count,
                          gw_format_count (totals->n_results[GW_GAME_WON]).text,
                          gw_format_count (totals->n_results[GW_GAME_DIED]).text,
                          gw_format_count (totals->n_results[GW_GAME_STALLED]).text);
  gw_terminal_print_line (stdout, _ ("Mean length: %.1f. Mean moves: %s. Mean time: %.3f ms."),
                          (double) totals->length / n_games,
                          gw_format_count ((totals->moves + n_games / 2) / n_games).text,
                          totals->seconds * 1000 / n_games);
}

/* Reports the failure of the program in @record. Sets @error if the program could not start. */
static GwExitStatus
report_failure (const GwGameRecord *record, const Request *request, GError **error)
{
  const GwRoute *failure = record->failure;

  if (failure->trial == nullptr) {
    gw_set_error (error, GW_ERROR_INVALID, "%s", failure->explanation);
    return GW_EXIT_BAD_INPUT;
  }
  if (request->json)
    gw_print_game_json (record, request->pilot, request->record);
  (void) fflush (stdout);
  /* Translators: the last %s is a cause, such as "Too slow". */
  gw_terminal_print_line (stderr, _ ("Seed %u, move %s: %s"), record->game.setup.seed,
                          gw_format_count (record->game.move_count + 1).text,
                          gw_failure_cause_get_title (failure->cause));
  gw_print_trial (stderr, failure->trial);
  (void) fputc ('\n', stderr);
  gw_terminal_print_line (stderr, "%s", failure->explanation);
  return GW_EXIT_NEGATIVE;
}

static GwExitStatus
play_games (const Request *request, GError **error)
{
  const GwSnakeBatchConfig config = {
    .pilot = request->pilot,
    .program = &request->program,
    .handover = request->handover,
    .setup = request->setup,
    .n_games = request->n_games,
    .keeps_records = request->record || request->output != nullptr,
  };
  g_auto (GwProgressLine) progress = gw_progress_line_create ();
  g_autoptr (GwSnakeBatch) batch = gw_snake_batch_new (config, error);
  const GwGameRecord *record;
  Totals totals = {};

  if (batch == nullptr)
    return GW_EXIT_BAD_INPUT;

  while (!ferror (stdout) && (record = gw_snake_batch_wait_next (batch, &progress)) != nullptr) {
    if (record->failure != nullptr)
      return report_failure (record, request, error);
    if (request->output != nullptr && !write_game_gif (record, request->output, error))
      return GW_EXIT_BAD_INPUT;
    if (request->json)
      gw_print_game_json (record, request->pilot, request->record);
    else
      gw_print_game_text (record, request->n_games == 1, request->record);
    add_to_totals (&totals, record);
  }
  if (!request->json && request->n_games > 1)
    print_summary (&totals, request);
  return GW_EXIT_SUCCESS;
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_auto (Request) request = {
    .pilot = GW_PILOT_PERFECT,
    .setup = { .row_count = GW_GAME_DEFAULT_SIDE, .column_count = GW_GAME_DEFAULT_SIDE, .seed = 1 },
    .n_games = 1,
  };

  if (!read_request (arguments, &request, error) || !check_output (&request, error))
    return GW_EXIT_BAD_INPUT;
  return play_games (&request, error);
}

const GwCliCommand gw_snake_command = {
  .name = "snake",
  .operands = N_ ("[-- COMMAND [ARGUMENT…]]"),
  .summary = N_ ("Let a pilot play the snake game"),
  .example = "--pilot shortest --size 12x12 --games 5",
  .run = run_command,
};
