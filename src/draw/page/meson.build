draw_sources += files(
  'block.c',
  'booklet.c',
  'handout.c',
  'ledger-blocks.c',
  'output.c',
  'slide.c',
  'step-blocks.c',
)
