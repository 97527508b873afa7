core_sources += files(
  'gw-route-reader.c',
  'gw-route-runner.c',
  'gw-route.c',
)
