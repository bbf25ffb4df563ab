unit_tests += {'problem/solver': [problem_dep]}
unit_tests += {'problem/exercise': [problem_dep]}
