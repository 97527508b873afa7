gtk_sources += files(
  'gw-print-dialog.c',
  'gw-worksheet-printer.c',
)
