unit_tests += {
  'lessons/catalogue': [scene_dep],
  'lessons/claims': [scene_dep],
  'lessons/course': [document_dep],
  'lessons/level': [export_dep],
  'lessons/parts': [player_dep],
}
