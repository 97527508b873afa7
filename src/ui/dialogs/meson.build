gtk_sources += files(
  'gw-export-guard.c',
  'gw-file-chooser.c',
  'gw-message.c',
  'gw-size-dialog.c',
)
