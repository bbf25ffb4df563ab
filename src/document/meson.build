needs = [exercise_dep, measure_dep]
sources = files(
  'content.c',
  'document.c',
  'recovery.c',
  'undo.c',
)
