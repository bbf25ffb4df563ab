draw_sources += files('handles.c', 'preview.c')
