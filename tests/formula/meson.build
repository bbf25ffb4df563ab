foreach name : ['digits', 'formula', 'number', 'vector']
  unit_tests += {'formula/' + name: [formula_dep]}
endforeach
