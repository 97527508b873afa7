#include "ui/editor/gw-lesson-gallery.h"

#include "document/gw-builtin-lessons.h"
#include "render/gw-scene.h"
#include "search/gw-search.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

#include <math.h>

constexpr int THUMBNAIL_WIDTH = 144;
constexpr int THUMBNAIL_HEIGHT = 88;

/* Thumbnails show this fraction of the steps, so that they do not reveal the result. */
constexpr double THUMBNAIL_STEP_FRACTION = 0.7;

/* The space that scrolling leaves around the focused card, in pixels. */
constexpr int SCROLL_MARGIN = 14;

/* The window owns this struct and the widgets. */
typedef struct {
  GtkWindow *window;
  GtkWidget *units; /* A box with a heading and a GtkFlowBox for each unit. */
  GtkAdjustment *scroll_adjustment;
  GPtrArray *cards; /* The GtkFlowBoxChild of each lesson, in teaching order. */
} Gallery;

static void
free_gallery (gpointer data)
{
  Gallery *self = data;

  g_ptr_array_unref (self->cards);
  g_free (self);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer step_state)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwScene scene = {
    .problem = problem,
    .state = step_state,
    .palette = gw_style_get_palette (),
    .view = gw_viewport_make (problem->grid, width, height, 0, (GwCamera){}),
  };

  gw_scene_paint (&scene, cr);
}

static GtkWidget *
create_thumbnail (GwProblem *problem)
{
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  GwStepState *step_state = gw_step_state_new (
    trace, (uint32_t) (gw_search_trace_get_step_count (trace) * THUMBNAIL_STEP_FRACTION));
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                  "content-height", THUMBNAIL_HEIGHT, nullptr);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail, step_state,
                                  (GDestroyNotify) gw_step_state_unref);
  gw_style_watch_changes (area);
  return area;
}

static void
on_card_activated (Gallery *self, GtkFlowBoxChild *card)
{
  g_autoptr (GPtrArray) files = gw_builtin_lessons_list ();
  GtkWindow *parent = gtk_window_get_transient_for (self->window);
  g_autofree char *uri = nullptr;
  guint index = 0;

  g_ptr_array_find (self->cards, card, &index);
  uri = g_file_get_uri (files->pdata[index]);
  gw_destroy_window (self->window);
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.lesson", "s", uri);
}

/* Returns the bounds of @widget in the coordinates of @self->units. */
static graphene_rect_t
get_bounds (const Gallery *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, self->units, &bounds) ? bounds : (graphene_rect_t){};
}

/* Returns the index of the nearest card in the row below (@direction 1) or above (-1) the card at
 * @index, or @index if there is no such row. */
static guint
find_card_in_adjacent_row (const Gallery *self, guint index, int direction)
{
  const graphene_point_t origin = get_bounds (self, self->cards->pdata[index]).origin;
  graphene_point_t nearest = origin;
  guint nearest_index = index;

  for (int i = (int) index; i >= 0 && i < (int) self->cards->len; i += direction) {
    const graphene_point_t point = get_bounds (self, self->cards->pdata[i]).origin;
    const bool is_nearer =
      point.y == nearest.y && fabsf (point.x - origin.x) < fabsf (nearest.x - origin.x);

    if (nearest.y == origin.y ? point.y != origin.y : is_nearer) {
      nearest = point;
      nearest_index = (guint) i;
    }
  }
  return nearest_index;
}

/* Returns the index of the first card of a unit after (@direction 1) or before (-1) @index, or of
 * the last card in that direction. */
static guint
find_unit_start (const Gallery *self, guint index, int direction)
{
  int i = (int) index + direction;

  while (i > 0 && i < (int) self->cards->len &&
         gtk_flow_box_child_get_index (self->cards->pdata[i]) > 0)
    i += direction;
  return (guint) CLAMP (i, 0, (int) self->cards->len - 1);
}

/* Returns the index of the card that the navigation key @key moves to from @index. */
static guint
find_target_card (const Gallery *self, guint index, guint key)
{
  const guint last_index = self->cards->len - 1;

  switch (key) {
  case GDK_KEY_Home:
    return 0;
  case GDK_KEY_Left:
    return index > 0 ? index - 1 : 0;
  case GDK_KEY_Right:
    return MIN (index + 1, last_index);
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    return find_card_in_adjacent_row (self, index, key == GDK_KEY_Down ? 1 : -1);
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    return find_unit_start (self, index, key == GDK_KEY_Page_Down ? 1 : -1);
  default:
    return last_index;
  }
}

/* Replaces the navigation of GtkFlowBox, which stops at the end of a unit, and which crashes or
 * hangs in GTK 4.8 before the first allocation. */
static gboolean
on_key_pressed (Gallery *self, guint keyval)
{
  const guint key = gw_keyval_normalize (keyval);
  guint index = 0;

  /* This keyval range includes the arrows, Page Up and Page Down. */
  if (key < GDK_KEY_Home || key > GDK_KEY_End)
    return GDK_EVENT_PROPAGATE;

  if (g_ptr_array_find (self->cards, gtk_window_get_focus (self->window), &index))
    index = find_target_card (self, index, key);
  if (gtk_widget_get_width (self->units) > 0) {
    gtk_widget_grab_focus (self->cards->pdata[index]);
    gtk_window_set_focus_visible (self->window, TRUE);
  }
  return GDK_EVENT_STOP;
}

/* Scrolls to the focused card, and to the heading of its unit if it is in the first row. */
static void
scroll_to_focus (Gallery *self)
{
  GtkWidget *card = gtk_window_get_focus (self->window);
  graphene_rect_t bounds;
  GtkWidget *flow_box;
  float top;

  if (!GTK_IS_FLOW_BOX_CHILD (card) || gtk_widget_get_width (card) == 0)
    return;

  flow_box = gtk_widget_get_parent (card);
  bounds = get_bounds (self, card);
  top = bounds.origin.y;
  if (top == get_bounds (self, gtk_widget_get_first_child (flow_box)).origin.y)
    top = get_bounds (self, gtk_widget_get_prev_sibling (flow_box)).origin.y;
  gtk_adjustment_clamp_page (self->scroll_adjustment, top - SCROLL_MARGIN,
                             bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
}

static GtkWidget *
create_card (GFile *file, guint number)
{
  g_auto (GwLoadResult) load_result = gw_builtin_lessons_load (file);
  g_autofree char *title =
    g_strdup_printf ("%u. %s", number, gw_lesson_get_title (load_result.data.lesson));
  g_autofree char *introduction =
    gw_lesson_get_note (load_result.data.lesson, 0, load_result.data.coordinates);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *card =
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", introduction, nullptr);

  gtk_box_append (GTK_BOX (box), create_thumbnail (load_result.data.problem));
  g_object_set (gw_append_label (box, "heading"), "label", title, "xalign", 0.5, "wrap", TRUE,
                "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, nullptr);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "activatable");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return card;
}

/* Appends a heading with @title and an empty flow box, and returns the flow box. */
static GtkFlowBox *
append_unit (Gallery *self, const char *title)
{
  GtkWidget *flow_box =
    g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE,
                  "row-spacing", 12, "column-spacing", 12, nullptr);

  g_object_set (gw_append_label (self->units, "title-3"), "label", title, "xalign", 0.0, nullptr);
  gtk_box_append (GTK_BOX (self->units), flow_box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (flow_box), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  g_signal_connect_swapped (flow_box, "child-activated", G_CALLBACK (on_card_activated), self);
  return GTK_FLOW_BOX (flow_box);
}

static void
append_lessons (Gallery *self)
{
  g_autoptr (GPtrArray) files = gw_builtin_lessons_list ();
  GtkFlowBox *flow_box = nullptr;

  for (guint i = 0; i < files->len; i++) {
    const char *unit_title = gw_builtin_lessons_get_unit_title (files->pdata[i]);
    GtkWidget *card = create_card (files->pdata[i], i + 1);

    if (unit_title != nullptr)
      flow_box = append_unit (self, unit_title);
    gtk_flow_box_append (flow_box, card);
    g_ptr_array_add (self->cards, card);
  }
}

void
gw_show_lesson_gallery (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (GW_TEMPLATE ("gw-lesson-gallery"));
  Gallery *self = g_new0 (Gallery, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = GTK_WINDOW (gtk_builder_get_object (builder, "gallery"));
  self->units = GTK_WIDGET (gtk_builder_get_object (builder, "units"));
  self->scroll_adjustment = gtk_scrolled_window_get_vadjustment (
    GTK_SCROLLED_WINDOW (gtk_builder_get_object (builder, "scrolled_window")));
  self->cards = g_ptr_array_new ();
  g_object_set_data_full (G_OBJECT (self->window), "gallery", self, free_gallery);
  append_lessons (self);

  g_signal_connect_swapped (self->window, "notify::focus-widget", G_CALLBACK (scroll_to_focus),
                            self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->window), keys);

  gtk_window_set_transient_for (self->window, parent);
  gtk_window_set_default_size (self->window, gtk_widget_get_width (GTK_WIDGET (parent)) * 9 / 10,
                               gtk_widget_get_height (GTK_WIDGET (parent)) * 9 / 10);
  gtk_window_present (self->window);
  gtk_widget_grab_focus (self->cards->pdata[0]);
}
