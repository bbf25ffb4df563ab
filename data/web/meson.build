web_dir = meson.current_source_dir()
web_manifest = files('web.gresource.xml')
