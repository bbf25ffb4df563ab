needs = [base_dep]
sources = files(
  'digits/amount.c',
  'digits/digits.c',
  'digits/round-trip.c',
  'maths/maths-latex.c',
  'maths/maths-speech.c',
  'maths/maths-text.c',
  'maths/maths.c',
  'tree/formula-evaluate.c',
  'tree/formula-parse.c',
  'tree/formula-print.c',
  'typed/number.c',
  'typed/units.c',
)
