core_sources += files(
  'gw-endpoint-finder.c',
  'gw-exercise.c',
  'gw-generate-maze.c',
  'gw-generate-rooms.c',
  'gw-generate-scatter.c',
  'gw-generate-terrain.c',
  'gw-generate.c',
  'gw-generator-strings.c',
)
