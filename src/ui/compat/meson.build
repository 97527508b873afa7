gtk_sources += files(
  'gw-accessible-name-workarounds.c',
  'gw-announce.c',
  'gw-focus-visible.c',
  'gw-opaque-popovers.c',
  'gw-toast.c',
  'gw-widget-lifetime-workarounds.c',
)
