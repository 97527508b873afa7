#include "ui/common/gw-style.h"

#include "ui/compat/gw-opaque-popovers.h"

const GwPalette *
gw_style_get_palette (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return gw_palette_get (adw_style_manager_get_dark (manager),
                         adw_style_manager_get_high_contrast (manager));
}

static void
define_colors (GtkCssProvider *provider)
{
  const GwPalette *palette = gw_style_get_palette ();
  g_autofree char *css = g_strdup_printf (
    "@define-color gw_frontier #%06x; @define-color gw_on_frontier #%06x;"
    "@define-color gw_closed #%06x; @define-color gw_dim_text #%06x;"
    "@define-color gw_highlight #%06x; @define-color accent_bg_color #%06x;"
    "@define-color gw_frontier_from_goal #%06x;",
    palette->frontier, palette->on_frontier, palette->closed, palette->dim_text, palette->pointer,
    gw_palette_get (false, false)->current, palette->frontier_from_goal);

  gtk_css_provider_load_from_data (provider, css, -1);
}

static void
connect_palette_changed (GCallback callback, gpointer object)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_signal_connect_object (manager, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}

void
gw_style_init (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  /* Without this, GTK 4.8 clips the tops of small glyphs. */
  g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, nullptr);
  gw_install_opaque_popovers (gdk_display_get_default ());

  define_colors (provider);
  connect_palette_changed (G_CALLBACK (define_colors), provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
gw_style_size_for_screen (GtkNative *window)
{
  static GtkCssProvider *provider;
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));
  GdkMonitor *monitor =
    gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (window));
  GdkRectangle screen = { .width = 1024, .height = 768 };
  g_autofree char *css = nullptr;
  int size;

  if (provider == nullptr) {
    provider = gtk_css_provider_new ();
    gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  }
  if (monitor != nullptr)
    gdk_monitor_get_geometry (monitor, &screen);
  size = MIN (24 * screen.width / 1024, 24 * MAX (screen.height, 768) / 768);
  css = g_strdup_printf ("window.presenting, .presenting popover { font-size: %dpx; }", size);
  gtk_css_provider_load_from_data (provider, css, -1);
}

void
gw_style_watch_changes (GtkWidget *widget)
{
  connect_palette_changed (G_CALLBACK (gtk_widget_queue_draw), widget);
}

double
gw_style_get_font_size (GtkWidget *widget)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  /* GTK has already converted points to pixels. */
  return pango_units_to_double (pango_font_description_get_size (font));
}

bool
gw_style_allows_animation (GtkWidget *widget)
{
  return adw_get_enable_animations (widget);
}

typedef struct {
  GtkWidget *widget;
  void (*update) (GtkWidget *widget);
  int64_t last_request_ms;
} AnimationData;

static void
on_animation_frame (double value, gpointer data)
{
  const AnimationData *animation_data = data;

  animation_data->update (animation_data->widget);
}

AdwAnimation *
gw_style_create_animation (GtkWidget *widget, void (*update) (GtkWidget *widget))
{
  AnimationData *animation_data = g_new (AnimationData, 1);
  AdwAnimation *animation = adw_timed_animation_new (
    widget, 0, 1, GW_ANIMATION_SHORT,
    adw_callback_animation_target_new (on_animation_frame, animation_data, g_free));

  *animation_data = (AnimationData){ widget, update, 0 };
  g_object_set_data (G_OBJECT (animation), "gw-animation-data", animation_data);
  return animation;
}

void
gw_style_play_animation (AdwAnimation *animation, GwAnimationDuration duration)
{
  AnimationData *animation_data = g_object_get_data (G_OBJECT (animation), "gw-animation-data");
  const int64_t now = g_get_monotonic_time () / 1000;

  if (duration == GW_ANIMATION_LONG ||
      now - animation_data->last_request_ms >= GW_ANIMATION_SHORT) {
    adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animation), duration);
    adw_animation_play (animation);
  }
  animation_data->last_request_ms = now;
}

double
gw_style_get_progress (AdwAnimation *animation)
{
  if (adw_animation_get_state (animation) != ADW_ANIMATION_PLAYING)
    return 1;
  return adw_animation_get_value (animation);
}

void
gw_style_set_class (GtkWidget *widget, const char *name, bool enabled)
{
  if (enabled)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
queue_resize_recursively (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  gtk_widget_queue_resize (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    queue_resize_recursively (child);
}

/* GTK 4.8 may measure a window before it has restyled it, and then mixes old sizes with new. */
void
gw_style_set_sizing_class (GtkWidget *window, const char *name, bool enabled)
{
  if (enabled != (bool) gtk_widget_has_css_class (window, name)) {
    gw_style_set_class (window, name, enabled);
    queue_resize_recursively (window);
  }
}
