unit_tests += {'formula/digits': [formula_dep]}
