derivation_sources += files('csv.c')
