unit_tests += {'problem/solver': [problem_dep]}
unit_tests += {'problem/problem-file': [problem_dep]}
