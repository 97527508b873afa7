gtk_sources += files(
  'gw-application.c',
  'gw-session.c',
  'gw-shortcuts-window.c',
  'gw-window-close.c',
  'gw-window-copy.c',
  'gw-window-lessons.c',
  'gw-window-open.c',
  'gw-window-paste.c',
  'gw-window-present.c',
  'gw-window-recent.c',
  'gw-window-save.c',
  'gw-window.c',
)
