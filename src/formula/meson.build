formula_sources = files(
  'amount.c',
  'digits.c',
  'exact.c',
  'formula-evaluate.c',
  'formula-parse.c',
  'formula-print.c',
  'language.c',
  'maths-latex.c',
  'maths-speech.c',
  'maths-text.c',
  'maths.c',
)

formula_needs = [glib, libm]
formula_dep = declare_dependency(
  link_with: static_library(
    'formula', formula_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: formula_needs,
  ),
  include_directories: src_include,
  dependencies: formula_needs,
)
