app_sources += files(
  'explore-view.c',
  'guess-page.c',
  'ledger-panel.c',
  'plots-panel.c',
  'proof-page.c',
  'quiz.c',
  'step-page.c',
  'verdict-page.c',
  'what-if-page.c',
  'working-panel.c',
)
