app_sources += files('export-actions.c')
