foreach name : ['cell', 'digits', 'formula', 'mathml', 'number', 'vector']
  unit_tests += {'formula/' + name: [formula_dep]}
endforeach
