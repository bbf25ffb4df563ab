needs = [draw_dep]
sources = files(
  'apply-what-if.c',
  'page/compare-page.c',
  'page/page-table.c',
  'page/page.c',
  'page/pages.c',
  'page/predict-pages.c',
  'page/proof-page.c',
  'page/what-if-page.c',
  'player-clock.c',
  'player-side-pages.c',
  'player-walk.c',
  'player.c',
  'state/run.c',
  'state/sides.c',
  'state/state.c',
)
