cli_sources += files(
  'gw-check-command.c',
  'gw-cli.c',
  'gw-code-command.c',
  'gw-convert-command.c',
  'gw-generate-command.c',
  'gw-render-command.c',
  'gw-scenarios-command.c',
  'gw-snake-command.c',
  'gw-solve-command.c',
  'gw-test-command.c',
  'gw-trace-command.c',
  'gw-worksheet-command.c',
)
