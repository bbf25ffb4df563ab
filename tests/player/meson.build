unit_tests += {'player/player': [player_dep]}
unit_tests += {'player/impact': [player_dep]}
unit_tests += {'player/lesson': [player_dep]}
unit_tests += {'player/moving': [player_dep]}
unit_tests += {'player/problem': [player_dep]}
