unit_tests += {
  'draw/page/blocks': [draw_dep],
  'draw/page/files': [draw_dep],
  'draw/page/worksheet': [draw_dep],
}
