needs = [base_dep]
sources = files(
  'collision.c',
  'engine/engine.c',
  'engine/event-driven.c',
  'engine/frame-stepped.c',
  'engine/grid.c',
  'engine/group.c',
  'engine/queue.c',
  'engine/round.c',
  'engine/schedule.c',
  'gas.c',
  'impact/cholesky.c',
  'impact/impact.c',
  'impact/network.c',
  'timeline/collapses.c',
  'timeline/history.c',
  'timeline/marks.c',
  'timeline/runner.c',
  'timeline/summary.c',
  'timeline/timeline.c',
  'world.c',
)
flags = cc.get_supported_arguments('-fno-math-errno')
