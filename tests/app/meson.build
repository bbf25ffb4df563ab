unit_tests += {'app/player': [player_dep]}

subdir('document')
