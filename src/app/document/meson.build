app_sources += files(
  'document-actions.c',
  'document.c',
  'questions.c',
  'recent.c',
  'recovery.c',
)
