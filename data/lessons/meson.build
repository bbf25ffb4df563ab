lessons_dir = meson.current_source_dir()
lessons_manifest = files('lessons.gresource.xml')
