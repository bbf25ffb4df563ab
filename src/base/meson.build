system = on_windows ? 'windows' : 'unix'
needs = [glib, gio, libm, dependency('gio-@0@-2.0'.format(system), include_type: 'system')]
sources = files(
  'ball-names.c',
  'data.c',
  'error.c',
  'language.c',
  'printable.c',
)
sources += files('system-@0@.c'.format(system))

# Where the data is installed, as seen from the programs' folder.
to_prefix = '.'
foreach _ : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach
if fs.is_absolute(get_option('bindir'))
  to_prefix = get_option('prefix')
endif
flags = [
  '-DLOCALE_DIR="@0@"'.format(to_prefix / get_option('localedir')),
  '-DDATA_DIR="@0@"'.format(to_prefix / get_option('datadir')),
]
