gtk_sources += files(
  'gw-grid-menu.c',
  'gw-import-dialog.c',
  'gw-lesson-gallery.c',
  'gw-notes-dialog.c',
  'gw-search-page.c',
  'gw-tool-bar.c',
  'gw-view-menu.c',
)
