core_sources += files(
  'gw-comparison-config.c',
  'gw-search-player-config.c',
  'gw-search-player.c',
  'gw-search-runner.c',
  'gw-search-view-model.c',
  'gw-step-caption.c',
)
