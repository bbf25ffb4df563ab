foreach name : ['algebra', 'cell', 'digits', 'formula', 'letter-output', 'mathml', 'number', 'typed', 'vector']
  unit_tests += {'formula/' + name: [formula_dep]}
endforeach
