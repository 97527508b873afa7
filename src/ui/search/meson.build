gtk_sources += files(
  'gw-compare-statistics.c',
  'gw-compare-view.c',
  'gw-frontier-view.c',
  'gw-grid-view-keys.c',
  'gw-grid-view-pointer.c',
  'gw-grid-view.c',
  'gw-legend-view.c',
  'gw-search-config-bar.c',
  'gw-search-controls.c',
  'gw-search-panel.c',
  'gw-single-view.c',
  'gw-step-details.c',
)
