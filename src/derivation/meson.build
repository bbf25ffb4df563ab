derivation_sources = files(
  'prose.c',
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
