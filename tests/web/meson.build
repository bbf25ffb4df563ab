foreach name : ['answers', 'page']
  test(
    'web/' + name, tap,
    args: files('test_@0@.py'.format(name)),
    protocol: 'tap',
    suite: 'web',
    env: cli_test_env,
    depends: [carom_cli, test_locales],
    timeout: 900,
  )
endforeach
