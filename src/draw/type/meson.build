draw_sources += files(
  'box.c',
  'compose.c',
  'font.c',
  'pieces.c',
  'text.c',
  'typeset.c',
  'wrap.c',
)
