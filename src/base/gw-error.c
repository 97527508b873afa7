#include "base/gw-error.h"

GQuark
gw_error_quark (void)
{
  return g_quark_from_static_string ("gw-error");
}

bool
gw_set_error (GError **error, GwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (GW_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return false;
}
