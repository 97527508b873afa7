#pragma once

#include <adwaita.h>

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

/* Returns the application, which is not yet registered. The caller owns it. */
GwApplication *gw_application_new (void);
