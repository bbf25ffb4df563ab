app_sources += files(
  'compare-view.c',
  'result-card.c',
  'title-card.c',
)
