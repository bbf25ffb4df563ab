derivation_sources = files(
  'board/board.c',
  'board/line.c',
  'board/name.c',
  'board/outline.c',
  'comparison.c',
  'differences.c',
  'exercise.c',
  'guess.c',
  'head-on.c',
  'heading.c',
  'ledger.c',
  'outcome.c',
  'proof.c',
  'prose.c',
  'steps/check.c',
  'steps/contact.c',
  'steps/exchange.c',
  'steps/law.c',
  'steps/problem.c',
  'steps/several.c',
  'steps/slope-method.c',
  'steps/solution.c',
  'steps/vector-method.c',
  'transcript/latex.c',
  'transcript/markdown.c',
  'transcript/text.c',
  'transcript/transcript.c',
  'what-if.c',
  'working.c',
)

subdir('csv')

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
