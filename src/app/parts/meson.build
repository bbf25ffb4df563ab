app_sources += files(
  'board.c',
  'ledger-grid.c',
  'maths-line.c',
  'notice.c',
  'stage-gestures.c',
  'stage.c',
  'step-tabs.c',
  'widgets.c',
)
