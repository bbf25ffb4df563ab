needs = [player_dep]
sources = files(
  'blocks/block.c',
  'blocks/page-blocks.c',
  'blocks/table-blocks.c',
  'csv.c',
  'output.c',
  'paper/booklet.c',
  'paper/handout.c',
  'paper/lesson-handout.c',
  'paper/problem-blocks.c',
  'paper/worksheet.c',
  'slide/slide.c',
  'text/latex.c',
  'text/markdown.c',
  'text/plain-text.c',
  'text/transcript.c',
)
