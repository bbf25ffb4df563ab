needs = [problem_dep]
sources = files(
  'exercise-bounce.c',
  'exercise-key.c',
  'exercise-stories.c',
  'exercise-story.c',
  'exercise.c',
)
