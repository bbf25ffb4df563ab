draw_sources += files(
  'block.c',
  'booklet.c',
  'diagram.c',
  'framed.c',
  'handout.c',
  'ledger-blocks.c',
  'output.c',
  'problem-blocks.c',
  'slide-text.c',
  'slide.c',
  'step-blocks.c',
  'worksheet.c',
)
