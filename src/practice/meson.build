core_sources += files(
  'gw-practice-autosave.c',
  'gw-practice-report.c',
  'gw-practice-round.c',
  'gw-practice-state.c',
  'gw-practice-strings.c',
  'gw-round-serialization.c',
)
