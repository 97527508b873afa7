#include "ui/compat/gw-opaque-popovers.h"

static constexpr char OPAQUE_CSS[] =
  "popover.background {"
  "  background: @popover_bg_color; box-shadow: inset 0 0 0 1px alpha(currentColor, 0.35);"
  "}"
  "popover.background > contents, popover.background > arrow {"
  "  background: none; border-color: transparent; box-shadow: none;"
  "}"
  "tooltip { border-radius: 0; }";

static void
update_provider (GdkDisplay *display, GParamSpec *property, GtkCssProvider *provider)
{
  gtk_css_provider_load_from_data (provider, gdk_display_is_composited (display) ? "" : OPAQUE_CSS,
                                   -1);
}

void
gw_install_opaque_popovers (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  update_provider (display, nullptr, provider);
  g_signal_connect_object (display, "notify::composited", G_CALLBACK (update_provider), provider,
                           G_CONNECT_DEFAULT);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
