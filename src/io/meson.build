core_sources += files(
  'gw-directory.c',
  'gw-file-read.c',
  'gw-file-write.c',
  'gw-operation.c',
  'gw-process-supervisor.c',
  'gw-process.c',
  'gw-step-timer.c',
  'gw-task.c',
  'gw-temp-directory.c',
)
