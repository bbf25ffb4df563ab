project(
  'carom', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.carom.Carom'
on_windows = host_machine.system() == 'windows'
cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  # A fused multiply-add rounds differently, and a run must repeat bit for bit on any processor.
  '-ffp-contract=off',
  '-DAPP_ID="@0@"'.format(app_id),
  '-DVERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="carom"',
  '-DG_LOG_DOMAIN="Carom"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wold-style-definition',
    '-Wwrite-strings', '-Wformat=2', '-Wundef', '-Wvla', '-Wpointer-arith',
    # MinGW's own isfinite and isinf would set this one off.
    on_windows ? [] : '-Wfloat-conversion',
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.13', include_type: 'system')
libcsv = cc.find_library('csv', has_headers: 'csv.h')
# Debian's FLINT 2.9 has no pkg-config file.
flint = declare_dependency(dependencies: [
  cc.find_library('flint', has_headers: 'flint/fmpz_mpoly.h'),
  dependency('mpfr', version: '>= 4.2', include_type: 'system'),
])
pangocairo = dependency('pangocairo', include_type: 'system')
harfbuzz = dependency('harfbuzz', include_type: 'system')
harfbuzz_subset = dependency('harfbuzz-subset', version: '>= 6', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
program_resources = []
if on_windows
  subdir('build-aux/mingw')
endif

# Declared here so that they land at the top of the build folder.
carom = executable(
  'carom', 'src/app/main.c', program_resources,
  dependencies: app_dep,
  win_subsystem: 'windows',
  install: true,
)
carom_cli = executable(
  'carom-cli', 'src/cli/main.c', program_resources,
  dependencies: cli_dep,
  install: true,
)

# All that it takes to run Carom from the build folder.
alias_target('programs', carom, carom_cli, schemas, translations)

if get_option('tests')
  subdir('tests')
endif
