unit_tests += {'exercise/exercise': [exercise_dep]}
