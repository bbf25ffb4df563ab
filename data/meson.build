subdir('lessons')
subdir('settings')
subdir('web')

# The rest is for a Unix desktop.
if on_windows
  subdir_done()
endif

datadir = get_option('datadir')
program_path = get_option('prefix') / get_option('bindir') / 'carom'

desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'program': ' ' in program_path ? '"@0@"'.format(program_path) : program_path},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_man('man/carom.1', 'man/carom-cli.1')

# Building needs none of the tools that refresh the desktop's caches.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
