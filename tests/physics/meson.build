physics_kit_dep = declare_dependency(
  link_with: static_library(
    'physics-kit', 'hostile.c', 'kit.c',
    include_directories: tests_include,
    dependencies: physics_dep,
  ),
  include_directories: tests_include,
  dependencies: physics_dep,
)

foreach name : ['bodies', 'cushions', 'engine', 'laws', 'spring', 'stepped', 'timeline']
  unit_tests += {'physics/' + name: [physics_kit_dep]}
endforeach
