cli_test_env = test_env
cli_test_env.set('CAROM_CLI', carom_cli.full_path())

foreach name : [
  'awkward_output',
  'chinese',
  'compare',
  'explain', 'notes',
  'gas',
  'impact',
  'lesson_handout',
  'measure',
  'pages',
  'problem_file',
  'run',
  'solve',
  'usage',
]
  test(
    'cli/' + name, tap,
    args: files('test_@0@.py'.format(name)),
    protocol: 'tap',
    suite: 'cli',
    env: cli_test_env,
    depends: [carom_cli, test_locales],
    timeout: 300,
  )
endforeach
