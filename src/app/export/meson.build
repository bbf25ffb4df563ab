app_sources += files(
  'clipboard.c',
  'collision-log.c',
  'destination.c',
  'export-actions.c',
  'print.c',
  'shown.c',
  'task.c',
  'worksheet-dialog.c',
)
