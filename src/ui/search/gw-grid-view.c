#include "ui/common/gw-key-consumer.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-grid-view-private.h"

#include <glib/gi18n.h>

typedef enum {
  PROP_CAMERA = 1,
} Property;

static GwCamera *
copy_camera (const GwCamera *camera)
{
  return g_memdup2 (camera, sizeof *camera);
}

static GType gw_camera_get_type (void);
G_DEFINE_BOXED_TYPE (GwCamera, gw_camera, copy_camera, g_free)

static bool
needs_key (GwKeyConsumer *consumer, guint keyval, GdkModifierType modifiers, bool has_tab_focus)
{
  return gw_keyval_is_arrow (keyval) && modifiers & GDK_SHIFT_MASK;
}

static void
init_key_consumer (GwKeyConsumerInterface *iface)
{
  iface->needs_key = needs_key;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwGridView, gw_grid_view, GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_KEY_CONSUMER, init_key_consumer))

GwScene
gw_grid_view_get_scene (GwGridView *self)
{
  const GwHighlight *highlight = gw_search_view_model_get_highlight (self->view_model);
  const GwViewOptions options = gw_settings_get_view_options ();

  return (GwScene){
    .problem = gw_search_view_model_get_problem (self->view_model),
    .state = gw_search_view_model_get_step_state (self->view_model),
    .position = gw_search_view_model_get_position (self->view_model),
    .coordinates = gw_search_view_model_get_coordinates (self->view_model),
    .palette = gw_style_get_palette (),
    .view = gw_grid_view_get_viewport (self),
    /* A masked grid has no View menu, and its questions refer to cells and distances. */
    .options = self->mask == nullptr ? options : (GwViewOptions){ .shading = options.shading },
    .min_font_size = self->is_presenting ? gw_style_get_font_size (GTK_WIDGET (self)) : 0,
    .highlighted_cell = highlight != nullptr ? &highlight->cell : nullptr,
    .highlighted_path = highlight != nullptr && self->mask == nullptr ? highlight->path : nullptr,
    .cursor = self->has_cursor ? &self->cursor : nullptr,
    .mask = self->mask,
    .underlay = self->underlay,
    .animation_remaining = 1 - gw_style_get_progress (self->animation),
  };
}

static void
draw_scene (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwEditOverlay overlay = gw_grid_view_get_overlay (GW_GRID_VIEW (area));
  const GwAnswerLayer *layer = GW_GRID_VIEW (area)->answer_layer;
  GwScene scene = gw_grid_view_get_scene (GW_GRID_VIEW (area));

  scene.ruler_cell = overlay.has_cell ? &overlay.cell : nullptr;
  if (layer != nullptr)
    gw_answer_layer_paint (layer, scene, cr);
  else
    gw_scene_paint (&scene, cr);
  gw_edit_overlay_paint (&overlay, cr, &scene.view, scene.palette);
}

static void
on_view_model_changed (GwGridView *self, gboolean has_stepped)
{
  const GwGrid *grid = gw_search_view_model_get_problem (self->view_model)->grid;
  const GwStepState *step_state = gw_search_view_model_get_step_state (self->view_model);

  self->has_cursor &= gw_grid_contains (grid, self->cursor);
  adw_animation_reset (self->animation);
  if (has_stepped)
    gw_style_play_animation (self->animation, gw_step_state_get_path (step_state) != nullptr
                                                ? GW_ANIMATION_LONG
                                                : GW_ANIMATION_SHORT);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_grid_view_set_view_model (GwGridView *self, GwSearchViewModel *view_model)
{
  g_return_if_fail (self->view_model == nullptr);

  self->view_model = g_object_ref (view_model);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (on_view_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_model, "highlight-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}

static void
on_editor_changed (GwGridView *self)
{
  if (gw_editor_get_gesture (self->editor) != GW_GESTURE_RESIZE)
    self->dragged_handle = GW_HANDLE_NONE;
  gw_grid_view_update_feedback (self);
}

static void
clear_editor (GwGridView *self)
{
  if (self->editor != nullptr)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_object (&self->editor);
}

void
gw_grid_view_set_editor (GwGridView *self, GwEditor *editor)
{
  if (self->editor != nullptr)
    gw_editor_release (self->editor);
  clear_editor (self);
  if (g_set_object (&self->editor, editor))
    g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_editor_changed), self);
  self->is_stroking = false;
  gw_grid_view_update_feedback (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_grid_view_set_mask (GwGridView *self, const GwSceneMask *mask)
{
  self->mask = mask;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_grid_view_set_underlay (GwGridView *self, const GwSceneUnderlay *underlay)
{
  self->underlay = underlay;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_grid_view_set_answer_layer (GwGridView *self, const GwAnswerLayer *layer)
{
  self->answer_layer = layer;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_grid_view_set_presenting (GwGridView *self, bool presenting)
{
  self->is_presenting = presenting;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GwCamera
gw_grid_view_get_camera (GwGridView *self)
{
  return self->camera;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_CAMERA);
  g_value_set_boxed (value, &GW_GRID_VIEW (object)->camera);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_CAMERA);
  gw_grid_view_set_camera (GW_GRID_VIEW (object), *(const GwCamera *) g_value_get_boxed (value));
}

static void
dispose (GObject *object)
{
  GwGridView *self = GW_GRID_VIEW (object);

  clear_editor (self);
  g_clear_object (&self->animation);
  g_clear_object (&self->view_model);
  G_OBJECT_CLASS (gw_grid_view_parent_class)->dispose (object);
}

static void
gw_grid_view_class_init (GwGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_CAMERA,
    g_param_spec_boxed ("camera", nullptr, nullptr, gw_camera_get_type (),
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_signal_new ("cell-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gridarea");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_grid_view_init (GwGridView *self)
{
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Grid"),
                                  -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_scene, nullptr, nullptr);
  gw_style_watch_changes (GTK_WIDGET (self));
  gw_settings_watch_view_options (G_CALLBACK (gtk_widget_queue_draw), self);
  self->animation = gw_style_create_animation (GTK_WIDGET (self), gtk_widget_queue_draw);
  gw_grid_view_add_pointer_controllers (self);
  gw_grid_view_add_camera_controllers (self);
  gw_grid_view_add_key_controllers (self);
}
