core_sources += files(
  'gw-worksheet-export.c',
  'gw-worksheet-files.c',
  'gw-worksheet-layout.c',
  'gw-worksheet-pages.c',
  'gw-worksheet-set.c',
  'gw-worksheet-strings.c',
)
