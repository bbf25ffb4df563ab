physics_sources = files(
  'collision.c',
  'world.c',
)

physics_needs = [glib, libm]
physics_dep = declare_dependency(
  link_with: static_library(
    'physics', physics_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: physics_needs,
  ),
  include_directories: src_include,
  dependencies: physics_needs,
)
