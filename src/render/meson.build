core_sources += files(
  'gw-chart.c',
  'gw-list-elision.c',
  'gw-palette.c',
  'gw-rulers.c',
  'gw-scene-cells.c',
  'gw-scene-labels.c',
  'gw-scene-legend.c',
  'gw-scene-markers.c',
  'gw-scene-paint.c',
  'gw-scene-paths.c',
  'gw-shapes.c',
  'gw-viewport.c',
)
