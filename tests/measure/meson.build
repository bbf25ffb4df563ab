foreach name : ['fit', 'read', 'working']
  unit_tests += {'measure/' + name: [measure_dep]}
endforeach

# Any compiler keeps the harness compiling; only Clang can link it. See docs/testing.md.
harness = static_library(
  'fuzz-lab-harness', 'fuzz-lab.c',
  include_directories: tests_include,
  dependencies: measure_dep,
)
if cc.get_id() == 'clang'
  executable(
    'fuzz-lab',
    link_whole: harness,
    dependencies: measure_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
