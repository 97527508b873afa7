core_sources += files(
  'gw-error.c',
  'gw-locale.c',
  'gw-memory.c',
  'gw-string-view.c',
  'gw-text-normalize.c',
)
