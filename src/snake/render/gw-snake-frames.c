#include "snake/render/gw-snake-frames.h"

#include "export/gw-slide-text.h"
#include "snake/render/gw-snake-scene.h"
#include "snake/render/gw-snake-strings.h"

#include <glib/gi18n.h>

static constexpr int WIDTH = 560;
static constexpr int MARGIN = 16;
static constexpr int INNER_WIDTH = WIDTH - 2 * MARGIN;
static constexpr int BAND_HEIGHT = 44;
static constexpr uint32_t MAX_FRAMES = 1000;
/* Sampled frames differ more, so they compress less. */
static constexpr uint32_t MAX_SAMPLED_FRAMES = 300;

typedef struct {
  GwFrameSequence frames;
  const GwGame *game;
  const char *move_string;
  GwGame *replay; /* Points to the next field, which painting advances between frames. */
  GwGame replayed;
} SnakeFrames;

static GwDirection
parse_direction (char letter)
{
  GwDirection direction = 0;

  while (gw_direction_get_letter (direction) != letter)
    direction++;
  return direction;
}

static const GwGame *
replay_to (const SnakeFrames *self, uint32_t move)
{
  GwGame *replay = self->replay;

  /* A replay cannot reproduce GW_GAME_STALLED, so the last frame uses the original game. */
  if (move == self->game->move_count)
    return self->game;
  if (replay->move_count > move)
    gw_game_init_with_food (replay, self->game->setup, &self->game->food_sequence);
  while (replay->move_count < move)
    gw_game_move (replay, parse_direction (self->move_string[replay->move_count]), GW_SOURCE_HUMAN);
  return replay;
}

static void
paint_frame (const GwFrameSequence *frames, cairo_t *cr, uint32_t move)
{
  const GwPalette *palette = gw_palette_get (false, false);
  const GwGame *game = replay_to ((const SnakeFrames *) frames, move);
  const GwRectangle top = { MARGIN, 0, INNER_WIDTH, BAND_HEIGHT };
  const GwRectangle bottom = { MARGIN, frames->height - BAND_HEIGHT, INNER_WIDTH, BAND_HEIGHT };
  g_autofree char *length =
    g_strdup_printf (_ ("Length %s"), gw_format_count (game->board.length).text);
  g_autofree char *counter = g_strdup_printf (_ ("Move %s of %s"), gw_format_count (move).text,
                                              gw_format_count (frames->last).text);
  g_autofree char *end = game->result != GW_GAME_PLAYING ? gw_describe_game_end (game) : nullptr;

  gw_show_line (cr, length, (GwTextStyle){ 20, palette->text, true, 0 }, top);
  gw_show_line (cr, counter, (GwTextStyle){ 17, palette->text, false, 1 }, top);
  gw_show_line (cr, end != nullptr ? end : frames->summary,
                (GwTextStyle){ 16, end != nullptr ? palette->text : palette->dim_text, false, 0.5 },
                bottom);
  cairo_translate (cr, MARGIN, BAND_HEIGHT);
  gw_paint_snake (cr, &(GwSnakeScene){ .game = game, .move_progress = 1 }, palette, INNER_WIDTH,
                  frames->height - 2 * BAND_HEIGHT);
}

static double
get_seconds (const GwFrameSequence *frames, uint32_t move)
{
  if (move == frames->last)
    return 3;
  return CLAMP (30.0 / gw_frame_sequence_count_frames (frames), 0.05, 0.15);
}

GwFrameSequence *
gw_snake_create_frames (const GwGame *game, const char *move_string)
{
  const GwGameSetup setup = game->setup;
  const int height =
    2 * BAND_HEIGHT + MIN (INNER_WIDTH, INNER_WIDTH * setup.row_count / setup.column_count + 8);
  SnakeFrames *self = g_new (SnakeFrames, 1);
  GwFrameSequence *frames = &self->frames;

  *frames = (GwFrameSequence){
    WIDTH, height, 0, game->move_count, .paint = paint_frame, .get_seconds = get_seconds
  };
  gw_frame_sequence_set_max_frames (frames, game->move_count < MAX_FRAMES ? MAX_FRAMES
                                                                          : MAX_SAMPLED_FRAMES);
  if (frames->stride > 1)
    g_snprintf (frames->summary, sizeof frames->summary, _ ("One move in %s is shown."),
                gw_format_count (frames->stride).text);
  self->game = game;
  self->move_string = move_string;
  self->replay = &self->replayed;
  gw_game_init_with_food (self->replay, setup, &game->food_sequence);
  return frames;
}
