foreach name : ['cell', 'digits', 'formula', 'mathml', 'number', 'typed', 'vector']
  unit_tests += {'formula/' + name: [formula_dep]}
endforeach
