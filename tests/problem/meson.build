unit_tests += {'problem/solver': [problem_dep]}
