sample_dep = declare_dependency(
  link_with: static_library(
    'sample', 'sample.c',
    include_directories: tests_include,
    dependencies: draw_dep,
  ),
  include_directories: tests_include,
  dependencies: draw_dep,
)

executable('contact-sheet', 'contact-sheet.c', dependencies: sample_dep)

foreach name : [
  'appearance', 'camera', 'diagram', 'figure', 'handles', 'line-picture',
  'momentum', 'picture', 'plot', 'text', 'typeset',
]
  unit_tests += {'draw/' + name: [sample_dep]}
endforeach
