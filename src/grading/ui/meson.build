gtk_sources += files(
  'gw-grading-class-page.c',
  'gw-grading-window.c',
  'gw-program-form.c',
  'gw-review-panes.c',
  'gw-review-view.c',
  'gw-test-result-view.c',
  'gw-test-window.c',
)
