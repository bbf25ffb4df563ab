needs = [working_dep]
sources = files(
  'begin.c',
  'centre.c',
  'check.c',
  'contact.c',
  'exchange.c',
  'givens.c',
  'law.c',
  'several.c',
  'six-steps.c',
  'slope-method.c',
  'stuck-mass.c',
  'system.c',
  'vector-method.c',
)
