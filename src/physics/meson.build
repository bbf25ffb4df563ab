physics_sources = files(
  'bursts.c',
  'cholesky.c',
  'collision.c',
  'engine.c',
  'exact.c',
  'gas.c',
  'grid.c',
  'group.c',
  'history.c',
  'impact.c',
  'marks.c',
  'network.c',
  'queue.c',
  'round.c',
  'runner.c',
  'schedule.c',
  'stepped.c',
  'summary.c',
  'timeline.c',
  'world.c',
)

physics_needs = [glib, libm]
physics_dep = declare_dependency(
  link_with: static_library(
    'physics', physics_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    c_args: cc.get_supported_arguments('-fno-math-errno'),
    dependencies: physics_needs,
  ),
  include_directories: src_include,
  dependencies: physics_needs,
)
