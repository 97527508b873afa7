gtk_sources += files(
  'gw-pilot-chooser.c',
  'gw-pilot-failure-view.c',
  'gw-pilot-queue.c',
  'gw-pilot-search-view.c',
  'gw-race-view.c',
  'gw-snake-page.c',
  'gw-snake-panel.c',
  'gw-snake-setup-bar.c',
  'gw-snake-view.c',
)
