needs = [draw_dep]
sources = files(
  'apply-what-if.c',
  'player-clock.c',
  'player-side-pages.c',
  'player-walk.c',
  'player.c',
  'state/run.c',
  'state/state.c',
)
