derivation_sources = files(
  'board.c',
  'check.c',
  'contact.c',
  'exchange.c',
  'heading.c',
  'law.c',
  'ledger.c',
  'line.c',
  'name.c',
  'outline.c',
  'problem.c',
  'prose.c',
  'several.c',
  'slope-method.c',
  'solution.c',
  'vector-method.c',
  'working.c',
)

derivation_needs = [physics_dep, formula_dep]
derivation_dep = declare_dependency(
  link_with: static_library(
    'derivation', derivation_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: derivation_needs,
  ),
  include_directories: src_include,
  dependencies: derivation_needs,
)
