gtk_sources += files(
  'gw-export-dialog.c',
)
