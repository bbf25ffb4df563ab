needs = [problem_dep]
sources = files(
  'collision-problem.c',
  'compare/comparison.c',
  'compare/differences.c',
  'derive.c',
  'inside/inside-step.c',
  'inside/inside.c',
  'momentum-working.c',
  'predict/guess.c',
  'proofs/proof.c',
  'what-if/what-if.c',
)
