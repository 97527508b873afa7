gtk_sources += files(
  'gw-practice-page.c',
  'gw-practice-panel.c',
)
