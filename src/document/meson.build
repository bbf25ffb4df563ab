needs = [exercise_dep, measure_dep]
sources = files(
  'content.c',
  'course.c',
  'document.c',
  'recovery.c',
  'undo.c',
)
