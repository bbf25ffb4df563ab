unit_tests += {'formula/digits': [formula_dep]}
unit_tests += {'formula/formula': [formula_dep]}
