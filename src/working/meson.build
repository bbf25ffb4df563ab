needs = [physics_dep, formula_dep]
sources = files(
  'before-after.c',
  'builder.c',
  'findings.c',
  'heading.c',
  'line.c',
  'name.c',
  'outcome.c',
  'outline.c',
  'prose.c',
  'working.c',
)
