app_sources += files('problem-dialog.c')
