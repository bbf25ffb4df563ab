# Each folder lists its templates, and a style.css that the theme loads, in resources.xml.
ui_resources = []
foreach part : [
  'compare', 'explore', 'export', 'lessons', 'measure', 'page', 'problem', 'setup', 'transport',
  'widgets', 'window',
]
  ui_resources += gnome.compile_resources(
    part + '-resources', part / 'resources.xml',
    source_dir: part,
    c_name: 'carom_' + part,
  )
endforeach
