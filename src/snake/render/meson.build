core_sources += files(
  'gw-race-chart.c',
  'gw-race-strings.c',
  'gw-snake-frames.c',
  'gw-snake-guide.c',
  'gw-snake-scene.c',
  'gw-snake-sprites.c',
  'gw-snake-strings.c',
  'gw-snake-underlay.c',
)
