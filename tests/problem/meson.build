unit_tests += {'problem/problem-file': [problem_dep]}
unit_tests += {'problem/defaults': [problem_dep]}

story_dep = declare_dependency(sources: files('story.c'), dependencies: problem_dep)
unit_tests += {'problem/stories': [story_dep]}
unit_tests += {'problem/letters': [story_dep]}
