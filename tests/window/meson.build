# Every test_*.py here is a test. After adding one, run `meson setup --reconfigure build`.
listing = run_command('sh', '-c', 'find . -name "test_*.py" | sort', check: true)
foreach file : listing.stdout().split()
  test(
    'window/' + fs.stem(file).substring(5), tap,
    args: files(file),
    depends: [carom, carom_cli, test_locales],
    env: {'CAROM_BUILD': meson.project_build_root()},
    protocol: 'tap',
    suite: 'window',
    priority: 1,
    timeout: 1800,
  )
endforeach
