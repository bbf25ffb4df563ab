# {'name': dependencies}, for bench-name.c.
benchmarks = {
  'clumping': physics_kit_dep,
  'drawing': [sample_dep, player_dep],
  'endurance': physics_kit_dep,
  'history': physics_kit_dep,
  'lab-file': measure_dep,
  'player': player_dep,
  'scaling': physics_kit_dep,
  'sticking': physics_kit_dep,
  'typing': player_dep,
}

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
if chipmunk.found()
  benchmarks += {'chipmunk': [physics_kit_dep, chipmunk]}
endif

foreach name, needs : benchmarks
  program = executable(
    'bench-' + name, 'bench-' + name + '.c',
    include_directories: tests_include,
    dependencies: needs,
  )
  benchmark(name, program, timeout: 1800, verbose: true)
endforeach
