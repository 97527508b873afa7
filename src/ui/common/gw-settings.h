#pragma once

#include "grid/gw-coordinates.h"
#include "render/gw-view-options.h"

#include <gio/gio.h>

/* Returns the application's settings, borrowed. */
GSettings *gw_settings_get (void);

/* Returns the coordinate system that the user last chose. */
GwCoordinateSystem gw_settings_get_coordinates (void);

/* Returns the current view options, from the keys whose names start with "view-". */
GwViewOptions gw_settings_get_view_options (void);

/* Calls @callback with @object as its first argument whenever a view option changes, until the
 * GObject @object is disposed. */
void gw_settings_watch_view_options (GCallback callback, gpointer object);

/* Binds the key @name and the GVariant property @name of @object in both directions. */
void gw_settings_bind_variant (const char *name, gpointer object);
