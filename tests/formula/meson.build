foreach name : ['digits', 'formula', 'number']
  unit_tests += {'formula/' + name: [formula_dep]}
endforeach
