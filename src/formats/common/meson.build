core_sources += files(
  'gw-endpoints.c',
  'gw-grid-builder.c',
  'gw-grid-data.c',
  'gw-lesson.c',
)
