test(
  'web/page', tap,
  args: files('test_page.py'),
  protocol: 'tap',
  suite: 'web',
  env: cli_test_env,
  depends: [carom_cli, test_locales],
  timeout: 900,
)
