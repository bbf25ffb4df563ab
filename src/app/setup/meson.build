app_sources += files('setup-view.c')
