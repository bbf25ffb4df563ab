unit_tests += {'player/player': [player_dep]}
