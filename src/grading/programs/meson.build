core_sources += files(
  'gw-diagnosis.c',
  'gw-input-format.c',
  'gw-prepared-program.c',
  'gw-program-tester.c',
  'gw-suggested-commands.c',
  'gw-test-cases.c',
  'gw-test-task.c',
  'gw-trial.c',
)
