needs = [derivation_dep, scene_dep]
sources = files(
  'exercise.c',
  'facts.c',
  'problem-scene.c',
  'problem-sheet.c',
  'problem-working.c',
  'problem.c',
)
