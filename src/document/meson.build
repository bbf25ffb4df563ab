needs = [problem_dep]
sources = files(
  'document.c',
  'recovery.c',
  'undo.c',
)
