#include "ui/common/gw-settings.h"

#include "gw-config.h"

/* GLib searches only XDG_DATA_DIRS, which may lack the schema or contain another version. */
static GSettings *
open_settings (void)
{
  const char *directories[] = { g_getenv ("GSETTINGS_SCHEMA_DIR"), GW_SCHEMA_DIR };

  for (size_t i = 0; i < G_N_ELEMENTS (directories); i++) {
    g_autoptr (GSettingsSchemaSource) source =
      directories[i]
        ? g_settings_schema_source_new_from_directory (directories[i], nullptr, TRUE, nullptr)
        : nullptr;
    g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, GW_APP_ID, FALSE) : nullptr;

    if (schema != nullptr)
      return g_settings_new_full (schema, nullptr, nullptr);
  }
  return g_settings_new (GW_APP_ID);
}

GSettings *
gw_settings_get (void)
{
  static GSettings *settings;

  if (settings == nullptr)
    settings = open_settings ();
  return settings;
}

GwCoordinateSystem
gw_settings_get_coordinates (void)
{
  g_autofree char *name = g_settings_get_string (gw_settings_get (), "coordinates");
  GwCoordinateSystem coordinates = GW_COORDINATES_RC0;

  gw_coordinate_system_parse (name, &coordinates);
  return coordinates;
}

GwViewOptions
gw_settings_get_view_options (void)
{
  GSettings *settings = gw_settings_get ();
  g_autofree char *numbers = g_settings_get_string (settings, "view-numbers");
  g_autofree char *side_view = g_settings_get_string (settings, "view-side");
  GwViewOptions options = {
    .shading = g_settings_get_boolean (settings, "view-shading"),
    .as_graph = g_settings_get_boolean (settings, "view-as-graph"),
    .marks_overestimates = g_settings_get_boolean (settings, "view-overestimates"),
  };

  gw_number_mode_parse (numbers, &options.numbers);
  gw_side_view_parse (side_view, &options.side_view);
  return options;
}

void
gw_settings_watch_view_options (GCallback callback, gpointer object)
{
  static const char *const signals[] = { "changed::view-shading", "changed::view-numbers",
                                         "changed::view-as-graph", "changed::view-side",
                                         "changed::view-overestimates" };

  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (gw_settings_get (), signals[i], callback, object, G_CONNECT_SWAPPED);

  /* GSettings reports changes only of keys that were read after a handler was connected. */
  gw_settings_get_view_options ();
}

/* GSettings has no mapping of its own for a property that is a GVariant. */
static gboolean
read_variant (GValue *value, GVariant *variant, gpointer data)
{
  g_value_set_variant (value, variant);
  return TRUE;
}

static GVariant *
write_variant (const GValue *value, const GVariantType *type, gpointer data)
{
  return g_value_dup_variant (value);
}

void
gw_settings_bind_variant (const char *name, gpointer object)
{
  g_settings_bind_with_mapping (gw_settings_get (), name, object, name, G_SETTINGS_BIND_DEFAULT,
                                read_variant, write_variant, nullptr, nullptr);
}
