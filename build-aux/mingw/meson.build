# What a Windows program holds besides its code: the icon, the version and the manifest.
icon_pictures = []
foreach size : ['16', '24', '32', '48', '256']
  icon_pictures += custom_target(
    input: meson.project_source_root() / 'data/icons' / app_id + '.svg',
    output: 'icon-@0@.png'.format(size),
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_pictures,
  output: 'carom.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

program_resources = import('windows').compile_resources(
  configure_file(
    input: 'carom.rc.in',
    output: 'carom.rc',
    configuration: {
      'version': meson.project_version(),
      'version_numbers': meson.project_version().replace('.', ','),
    },
  ),
  depends: icon,
  depend_files: 'carom.manifest',
  include_directories: include_directories('.'),
)
