cli_sources = files(
  'arguments.c',
  'columns.c',
  'commands/compare.c',
  'commands/explain.c',
  'commands/gas.c',
  'commands/handout.c',
  'commands/lessons.c',
  'commands/render.c',
  'commands/run.c',
  'commands/solve.c',
  'commands/worksheet.c',
  'explanation.c',
  'failure.c',
  'help.c',
  'json.c',
  'meter.c',
  'pages.c',
  'print.c',
  'report/csv-report.c',
  'report/json-report.c',
  'report/table-report.c',
  'search.c',
  'settings.c',
  'sides.c',
  'source.c',
)

cli_needs = [draw_dep, dependency('gio-unix-2.0', include_type: 'system')]
cli_dep = declare_dependency(
  link_with: static_library(
    'cli', cli_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: cli_needs,
  ),
  include_directories: src_include,
  dependencies: cli_needs,
)
