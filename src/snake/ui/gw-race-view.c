#include "snake/ui/gw-race-view.h"

#include "snake/render/gw-race-strings.h"
#include "snake/render/gw-snake-scene.h"
#include "snake/render/gw-snake-strings.h"
#include "snake/ui/gw-pilot-failure-view.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

#include <glib/gi18n.h>

static constexpr int KEY_WIDTH = 40;

typedef struct {
  GwRace *race;
  GwPilotKind kind;
  GtkWidget *box;
  GtkWidget *key;
  GtkWidget *board;
  GtkLabel *length;
  GtkLabel *moves;
} Column;

struct _GwRaceView {
  GtkBox parent_instance;

  Column columns[GW_N_PILOT_KINDS];
  GwPilotFailureView *failure_view; /* Replaces the board of the program. */
  GtkWidget *chart;
  GtkLabel *caption;

  GwRace *race;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (GwRaceView, gw_race_view, GTK_TYPE_BOX)

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Column *column = data;

  gw_paint_race_key (cr, gw_race_get_entries (column->race), column->kind, gw_style_get_palette (),
                     (GwRectangle){ 0, 0, width, height });
}

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Column *column = data;
  const GwSnakeScene scene = { .game = &gw_race_get_entries (column->race)[column->kind].game,
                               .move_progress = 1 };

  gw_paint_snake (cr, &scene, gw_style_get_palette (), width, height);
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer race)
{
  gw_paint_race_chart (cr, gw_race_get_entries (race), gw_race_get_entry_count (race),
                       gw_style_get_palette (), (GwRectangle){ 0, 0, width, height },
                       gw_style_get_font_size (GTK_WIDGET (area)));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gw_race_tick (GW_RACE_VIEW (widget)->race, gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static void
update_view (GwRaceView *self)
{
  const GwRaceEntry *race_entries = gw_race_get_entries (self->race);
  const uint32_t entry_count = gw_race_get_entry_count (self->race);
  const GwRoute *failure = gw_race_get_failure (self->race);
  const Column *program_column = &self->columns[GW_PILOT_PROGRAM];
  g_autofree char *caption = g_strdup_printf (_ ("Every pilot plays seed %u, at the same speed."),
                                              race_entries[0].game.setup.seed);
  g_autoptr (GString) accessible_text = g_string_new (caption);

  for (uint32_t kind = 0; kind < entry_count; kind++) {
    const Column *column = &self->columns[kind];
    g_autofree char *length = gw_describe_race_entry_length (&race_entries[kind].game);
    g_autofree char *moves = gw_describe_race_entry_moves (&race_entries[kind].game);

    g_string_append_printf (accessible_text, "\n%s; %s; %s", gw_pilot_kind_get_title (column->kind),
                            length, moves);
    gtk_label_set_label (column->length, length);
    gtk_label_set_label (column->moves, moves);
    gtk_widget_queue_draw (column->key);
    gtk_widget_queue_draw (column->board);
  }
  if (failure != nullptr)
    g_string_append_printf (accessible_text, "; %s", failure->explanation);
  gtk_widget_set_visible (program_column->box, entry_count > GW_PILOT_PROGRAM);
  gtk_widget_set_visible (program_column->board, failure == nullptr);
  gw_pilot_failure_view_show (self->failure_view, failure);
  gtk_label_set_label (self->caption, caption);
  gw_announce (self, accessible_text->str);
  gtk_widget_queue_draw (self->chart);
  gw_widget_set_tick_enabled (GTK_WIDGET (self), &self->tick_id, on_frame,
                              gw_race_is_playing (self->race));
}

static GtkWidget *
create_drawing_area (GtkDrawingAreaDrawFunc draw_func, gpointer data)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, nullptr);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_func, data, nullptr);
  gw_style_watch_changes (area);
  return area;
}

static GtkLabel *
append_statistic_label (GtkWidget *box)
{
  GtkLabel *label = gw_append_label (box, "race-figure");

  g_object_set (label, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END, nullptr);
  return label;
}

static GtkWidget *
build_column (Column *column)
{
  const char *title = gw_pilot_kind_get_title (column->kind);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, nullptr);
  GtkWidget *heading =
    g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, nullptr);

  column->box = box;
  column->key = create_drawing_area (draw_key, column);
  gtk_widget_set_size_request (column->key, KEY_WIDTH, -1);
  gtk_box_append (GTK_BOX (heading), column->key);
  g_object_set (gw_append_label (heading, "panel-title"), "label", title, "ellipsize",
                PANGO_ELLIPSIZE_END, nullptr);
  gtk_box_append (GTK_BOX (box), heading);

  column->board = create_drawing_area (draw_board, column);
  gtk_widget_set_vexpand (column->board, TRUE);
  gtk_box_append (GTK_BOX (box), column->board);
  column->length = append_statistic_label (box);
  column->moves = append_statistic_label (box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return box;
}

GtkWidget *
gw_race_view_new (GwRace *race)
{
  GwRaceView *self =
    g_object_new (GW_TYPE_RACE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE,
                                "row-spacing", 6, "vexpand", TRUE, nullptr);
  GtkBox *columns_box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, nullptr);
  const Column *program_column = &self->columns[GW_PILOT_PROGRAM];

  self->race = g_object_ref (race);
  gtk_widget_add_css_class (GTK_WIDGET (self), "race");
  self->caption = append_statistic_label (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (grid));

  /* The boards take three fifths of the height. */
  gtk_grid_attach (grid, GTK_WIDGET (columns_box), 0, 0, 1, 3);
  for (int kind = 0; kind < GW_N_PILOT_KINDS; kind++) {
    self->columns[kind] = (Column){ .race = race, .kind = (GwPilotKind) kind };
    gtk_box_append (columns_box, build_column (&self->columns[kind]));
  }
  self->failure_view = g_object_new (GW_TYPE_PILOT_FAILURE_VIEW, nullptr);
  gtk_box_insert_child_after (GTK_BOX (program_column->box), GTK_WIDGET (self->failure_view),
                              program_column->board);
  self->chart = create_drawing_area (draw_chart, race);
  gtk_widget_set_focusable (self->chart, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Chart of snake length by move"), -1);
  gtk_grid_attach (grid, self->chart, 0, 3, 1, 2);

  g_signal_connect_object (race, "changed", G_CALLBACK (update_view), self, G_CONNECT_SWAPPED);
  update_view (self);
  return GTK_WIDGET (self);
}

static gboolean
grab_focus (GtkWidget *view)
{
  return gtk_widget_grab_focus (GW_RACE_VIEW (view)->chart);
}

static void
finalize (GObject *object)
{
  g_object_unref (GW_RACE_VIEW (object)->race);
  G_OBJECT_CLASS (gw_race_view_parent_class)->finalize (object);
}

static void
gw_race_view_class_init (GwRaceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
}

static void
gw_race_view_init (GwRaceView *self)
{
}
