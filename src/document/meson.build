core_sources += files(
  'gw-autosave-file.c',
  'gw-autosaver.c',
  'gw-builtin-lessons.c',
  'gw-document-file.c',
  'gw-document.c',
  'gw-editor-selection.c',
  'gw-editor.c',
  'gw-generate-task.c',
  'gw-import-task.c',
  'gw-problem-diff.c',
  'gw-recent-files.c',
  'gw-undo-stack.c',
)
