app_sources += files(
  'explore-view.c',
  'ledger-panel.c',
  'step-page.c',
  'working-panel.c',
)
