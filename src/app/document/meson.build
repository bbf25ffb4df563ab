app_sources += files(
  'document-actions.c',
  'document.c',
)
