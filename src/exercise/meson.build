needs = [problem_dep]
sources = files(
  'cell-prose.c',
  'exercise.c',
  'fresh.c',
  'sheet-file.c',
  'sheet.c',
  'statement.c',
  'stories.c',
  'wording.c',
)
