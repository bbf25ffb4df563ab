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

benchmark('drawing', executable('benchmark-drawing', 'benchmark-drawing.c', dependencies: sample_dep), timeout: 120)

unit_tests += {
  'draw/figure/camera': [draw_dep],
  'draw/figure/figure': [sample_dep],
  'draw/figure/look': [draw_dep],
  'draw/figure/momentum': [sample_dep],
  'draw/figure/picture': [sample_dep],
  'draw/figure/plot': [sample_dep],
}
