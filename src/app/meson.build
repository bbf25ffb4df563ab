app_sources = files(
  'application.c',
  'menu-names.c',
  'settings.c',
  'shortcuts.c',
  'theme.c',
  'window-actions.c',
  'window-help.c',
  'window-keys.c',
  'window-present.c',
  'window-view-actions.c',
  'window.c',
)

subdir('compare')
subdir('document')
subdir('explore')
subdir('export')
subdir('lessons')
subdir('parts')
subdir('player')
subdir('problem')
subdir('setup')
subdir('transport')

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'
app_needs = [player_dep, gtk, adwaita]
app_dep = declare_dependency(
  # Whole, since nothing refers to the resources by name.
  link_whole: static_library(
    'app', app_sources, ui_resources,
    include_directories: src_include,
    implicit_include_directories: false,
    c_args: '-DSCHEMA_DIR="@0@"'.format(schema_dir),
    dependencies: app_needs,
  ),
  include_directories: src_include,
  dependencies: app_needs,
)
