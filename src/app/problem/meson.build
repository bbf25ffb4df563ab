app_sources += files('problem-dialog.c', 'problem-scene.c', 'problem-sheet.c')
