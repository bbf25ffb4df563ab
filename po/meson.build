# catalogues.py finds the strings itself, in place of a POTFILES list and Meson's update targets.
fs.read('LINGUAS') # Makes a new language reconfigure the build.
po_dir = meson.current_source_dir()
catalogues = find_program('catalogues.py')
translations = i18n.gettext('carom')[0]
