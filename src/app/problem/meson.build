app_sources += files('problem-dialog.c', 'problem-sheet.c')
