unit_tests += {
  'draw/type/typeset': [draw_dep],
  'draw/type/text': [draw_dep],
}
