#include "ui/search/gw-rule-choices.h"

#include "describe/gw-search-strings.h"
#include "grid/gw-move-set.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int PICTURE_SIZE = 60;
constexpr int EXPLANATION_WIDTH_CHARS = 30;

/* The pictures are drawn in cells, with the origin at the center of the middle cell. */
constexpr GwCell WALL_CELL = { 0, 1 };

static void
set_color (cairo_t *cr, GtkWidget *widget, const char *name, double alpha)
{
  GdkRGBA color;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

static void
draw_dot (cairo_t *cr, GwCell cell, double radius)
{
  cairo_arc (cr, cell.column, cell.row, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_cross (cairo_t *cr, GwCell cell)
{
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, cell.column - 0.22, cell.row - 0.22 * slope);
    cairo_line_to (cr, cell.column + 0.22, cell.row + 0.22 * slope);
  }
  cairo_stroke (cr);
}

static void
draw_arrow (cairo_t *cr, GwCell delta)
{
  const double length = hypot (delta.row, delta.column) + 0.15;

  cairo_save (cr);
  cairo_rotate (cr, atan2 (delta.row, delta.column));
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, length, 0);
  cairo_move_to (cr, length - 0.22, -0.2);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, length - 0.22, 0.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_move (cairo_t *cr, GtkWidget *widget, const GwMove *move, bool is_jump)
{
  const bool is_blocked = move->needs_open_corner && move->delta.column == WALL_CELL.column;

  set_color (cr, widget, is_blocked ? "error_color" : "accent_color", 1);
  if (is_blocked)
    draw_cross (cr, move->delta);
  else if (is_jump)
    draw_dot (cr, move->delta, 0.3);
  else if (!gw_cell_equal (move->delta, WALL_CELL))
    draw_arrow (cr, move->delta);
}

static void
draw_move_set (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  GtkWidget *widget = GTK_WIDGET (area);
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.moves = (GwMoveSetKind) GPOINTER_TO_INT (kind);

  const GwMoveSet move_set = gw_move_set_create (&config);
  const int radius = config.moves == GW_MOVES_KNIGHT ? 2 : 1;
  const double cell_size = width / (2.0 * radius + 1);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, cell_size, cell_size);
  cairo_set_line_width (cr, 0.09);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (GwCell cell = { -radius, 0 }; cell.row <= radius; cell.row++) {
    for (cell.column = -radius; cell.column <= radius; cell.column++) {
      set_color (cr, widget, "popover_fg_color", gw_cell_equal (cell, WALL_CELL) ? 0.75 : 0.08);
      cairo_rectangle (cr, cell.column - 0.47, cell.row - 0.47, 0.94, 0.94);
      cairo_fill (cr);
    }
  }
  for (uint32_t i = 0; i < move_set.move_count; i++)
    draw_move (cr, widget, &move_set.moves[i], radius > 1);
  set_color (cr, widget, "success_color", 1);
  draw_dot (cr, (GwCell){ 0, 0 }, 0.3);
}

/* Appends to @box a radio button that sets @action to @name. Returns it; @box owns it. */
static GtkWidget *
append_choice (GtkBox *box, const char *action, const char *name, const char *title,
               const char *explanation)
{
  GtkWidget *button = gtk_check_button_new ();

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, explanation, -1);
  gtk_box_append (box, button);
  return button;
}

static void
append_text_choice (GtkBox *box, const char *action, const char *name, const char *title,
                    const char *explanation)
{
  g_object_set (append_choice (box, action, name, title, explanation), "label", title,
                "tooltip-text", explanation, nullptr);
}

/* Returns a new floating widget with the picture, title and explanation of @moves. */
static GtkWidget *
create_move_row (GwMoveSetKind moves)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 10, "margin-start", 6, nullptr);
  GtkWidget *picture =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                  PICTURE_SIZE, "valign", GTK_ALIGN_CENTER, nullptr);
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, nullptr);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_move_set,
                                  GINT_TO_POINTER (moves), nullptr);
  gw_style_watch_changes (picture);
  gtk_label_set_label (gw_append_label (text, nullptr), gw_move_set_kind_get_title (moves));
  g_object_set (gw_append_label (text, "detail"), "label", gw_move_set_kind_explain (moves), "wrap",
                TRUE, "width-chars", EXPLANATION_WIDTH_CHARS, "max-width-chars",
                EXPLANATION_WIDTH_CHARS, nullptr);
  gtk_box_append (GTK_BOX (row), picture);
  gtk_box_append (GTK_BOX (row), text);
  return row;
}

void
gw_append_move_choices (GtkBox *box)
{
  for (int moves = 0; moves < GW_N_MOVE_SETS; moves++) {
    GtkWidget *button =
      append_choice (box, "config.moves", gw_move_set_kind_get_name (moves),
                     gw_move_set_kind_get_title (moves), gw_move_set_kind_explain (moves));

    gtk_check_button_set_child (GTK_CHECK_BUTTON (button), create_move_row (moves));
  }
}

void
gw_append_heuristic_choices (GtkBox *box)
{
  for (int heuristic = GW_HEURISTIC_DEFAULT + 1; heuristic < GW_N_HEURISTICS; heuristic++)
    append_text_choice (box, "config.heuristic", gw_heuristic_kind_get_name (heuristic),
                        gw_heuristic_kind_get_title (heuristic),
                        gw_heuristic_kind_explain (heuristic));
}

void
gw_append_tie_break_choices (GtkBox *box)
{
  for (int tie_break = 0; tie_break < GW_N_TIE_BREAKS; tie_break++)
    append_text_choice (box, "config.tie-break", gw_tie_break_get_name (tie_break),
                        gw_tie_break_get_title (tie_break), gw_tie_break_explain (tie_break));
}

/* Appends to @menu an item that sets @action to @name, and is hidden while @action is disabled. */
static void
append_menu_item (GMenu *menu, const char *title, const char *action, const char *name)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (title, nullptr);

  g_menu_item_set_action_and_target (item, action, "s", name);
  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, item);
}

GMenuModel *
gw_create_algorithm_menu (void)
{
  const char *bidirectional = gw_algorithm_get_name (GW_ALGORITHM_BIDIRECTIONAL);
  g_autoptr (GMenu) mistakes = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (int algorithm = 0; algorithm < GW_ALGORITHM_BIDIRECTIONAL; algorithm++)
    append_menu_item (menu, gw_algorithm_get_title (algorithm),
                      gw_algorithm_allows_components (algorithm) ? "config.algorithm"
                                                                 : "config.path-algorithm",
                      gw_algorithm_get_name (algorithm));
  append_menu_item (menu, gw_algorithm_get_title (GW_ALGORITHM_BIDIRECTIONAL),
                    "config.bidirectional", bidirectional);
  append_menu_item (menu, _ ("Bidirectional BFS (needs a goal)"), "config.goalless-bidirectional",
                    bidirectional);
  for (int mistake = GW_MISTAKE_NONE + 1; mistake < GW_N_MISTAKES; mistake++)
    append_menu_item (mistakes, gw_mistake_get_title (mistake),
                      gw_algorithm_allows_mistake (GW_ALGORITHM_BFS, mistake)
                        ? "config.bfs-mistake"
                        : "config.cost-mistake",
                      gw_mistake_get_name (mistake));
  g_menu_append_section (menu, _ ("With a Mistake"), G_MENU_MODEL (mistakes));
  return G_MENU_MODEL (menu);
}
