#include "snake/ui/gw-snake-view.h"

#include "ui/common/gw-queue-list.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

struct _GwSnakeView {
  GtkDrawingArea parent_instance;

  GwSnakePlayer *player;
  bool with_search;
  bool with_body;
  bool with_queue;
  int highlighted_row;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (GwSnakeView, gw_snake_view, GTK_TYPE_DRAWING_AREA)

/* Stores the cell of the highlighted row of the visible list in @cell. Returns false if there is
 * none. */
static bool
find_highlighted_cell (GwSnakeView *self, GwCell *cell)
{
  const GwBoard *board = &gw_snake_player_get_session (self->player)->game.board;
  GwStepState *search =
    self->with_queue ? gw_snake_player_get_search_state (self->player) : nullptr;
  const uint32_t row = (uint32_t) self->highlighted_row;

  if (self->highlighted_row == GW_NO_ROW)
    return false;

  if (self->with_body && row < board->length)
    *cell = gw_board_get_queued_cell (board, row);
  else if (search != nullptr && row < gw_step_state_get_frontier_size (search))
    *cell = gw_step_state_get_frontier_entry (search, row).cell;
  else
    return false;
  return true;
}

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwSnakeView *self = GW_SNAKE_VIEW (area);
  GwSnakeScene scene = gw_snake_player_get_scene (self->player, self->with_search);
  GwCell highlighted;

  if (self->with_body || self->with_queue) {
    scene.ruler_size = gw_style_get_font_size (GTK_WIDGET (self));
    scene.coordinates = gw_get_window_coordinates (GTK_WIDGET (self));
  }
  if (find_highlighted_cell (self, &highlighted))
    scene.highlighted_cell = &highlighted;
  if (!gw_style_allows_animation (GTK_WIDGET (self)))
    scene.move_progress = 1;
  gw_paint_snake (cr, &scene, gw_style_get_palette (), width, height);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwSnakeView *self = GW_SNAKE_VIEW (widget);

  gw_snake_player_tick (self->player, gdk_frame_clock_get_frame_time (clock));
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

void
gw_snake_view_show (GwSnakeView *self, GwSnakePlayer *player, bool with_search, bool with_body,
                    bool with_queue)
{
  g_set_object (&self->player, player);
  self->with_search = with_search;
  self->with_body = with_body;
  self->with_queue = with_queue;
  gw_widget_set_tick_enabled (GTK_WIDGET (self), &self->tick_id, on_frame,
                              gw_snake_player_is_playing (player));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_snake_view_highlight_cell (GwSnakeView *self, int row)
{
  self->highlighted_row = row;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
finalize (GObject *object)
{
  g_clear_object (&GW_SNAKE_VIEW (object)->player);
  G_OBJECT_CLASS (gw_snake_view_parent_class)->finalize (object);
}

static void
gw_snake_view_class_init (GwSnakeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_snake_view_init (GwSnakeView *self)
{
  self->highlighted_row = GW_NO_ROW;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_board, nullptr, nullptr);
  gw_style_watch_changes (GTK_WIDGET (self));
}
