needs = [player_dep]
sources = files(
  'blocks/before-after-blocks.c',
  'blocks/block.c',
  'blocks/step-blocks.c',
  'csv.c',
  'output.c',
  'paper/booklet.c',
  'paper/handout.c',
  'paper/problem-blocks.c',
  'paper/worksheet.c',
  'slide/slide-text.c',
  'slide/slide.c',
  'text/latex.c',
  'text/markdown.c',
  'text/plain-text.c',
  'text/transcript.c',
)
