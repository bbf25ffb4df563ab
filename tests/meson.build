tests_include = include_directories('.')
test_env = environment({'LC_ALL': 'C.UTF-8', 'LANGUAGE': 'en', 'G_DEBUG': 'gc-friendly'})

# A Python unittest file runs as: test(NAME, tap, args: files(FILE), protocol: 'tap').
tap = find_program('tap.py')

# Each folder adds its GTest programs as {'folder/name': dependencies}, for folder/test-name.c.
unit_tests = {}

subdir('locales')
subdir('physics')
subdir('formula')
subdir('scene')
subdir('derivation')
subdir('problem')
subdir('exercise')
subdir('measure')
subdir('draw')
subdir('player')
subdir('document')
subdir('export')
subdir('lessons')
# For Windows only the unit tests are built, and windows/test_windows.py runs them.
if not on_windows
  subdir('cli')
  subdir('web')
  subdir('data')
  subdir('source')
  subdir('window')
  subdir('benchmarks')
  subdir('benchmarks/launch')
endif

foreach path, needs : unit_tests
  program = executable(
    'test-' + path.replace('/', '-'),
    fs.parent(path) / 'test-' + fs.name(path) + '.c', program_resources,
    include_directories: tests_include,
    c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: needs,
  )
  test(
    path, program,
    depends: test_locales,
    env: test_env,
    protocol: 'tap',
    suite: path.split('/')[0],
    timeout: 600,
  )
endforeach
