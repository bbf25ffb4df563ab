app_sources += files(
  'collision-list.c',
  'timeline-bar.c',
  'transport.c',
)
