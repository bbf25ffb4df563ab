app_sources += files(
  'abridged.c',
  'board.c',
  'ledger-grid.c',
  'maths-line.c',
  'notice.c',
  'plot-area.c',
  'stage-gestures.c',
  'stage.c',
  'step-tabs.c',
  'widgets.c',
)
