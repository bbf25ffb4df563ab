draw_sources = files(
  'look.c',
  'rect.c',
)

subdir('type')
subdir('figure')
subdir('handles')
subdir('page')

draw_needs = [scene_dep, derivation_dep, pangocairo, harfbuzz]
draw_dep = declare_dependency(
  link_with: static_library(
    'draw', draw_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: draw_needs,
  ),
  include_directories: src_include,
  dependencies: draw_needs,
)
