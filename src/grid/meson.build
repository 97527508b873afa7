core_sources += files(
  'gw-coordinates.c',
  'gw-grid-storage.c',
  'gw-grid.c',
  'gw-move-set.c',
  'gw-patch.c',
  'gw-problem-edit.c',
  'gw-problem.c',
  'gw-search-config.c',
  'gw-shape.c',
)
