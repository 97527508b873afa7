cli_sources += files(
  'gw-config-options.c',
  'gw-frame-output.c',
  'gw-frontier-tracker.c',
  'gw-grid-printer.c',
  'gw-json-writer.c',
  'gw-options.c',
  'gw-program-options.c',
  'gw-progress-line.c',
  'gw-search-options.c',
  'gw-snake-batch.c',
  'gw-terminal.c',
)
