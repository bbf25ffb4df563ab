window_needs = [carom, carom_cli, schemas, test_locales]
window_env = environment({'CAROM_BUILD': meson.project_build_root()})
if 'address' in get_option('b_sanitize')
  leak_check = shared_module('leak-check', 'leak-check.c', dependencies: gio)
  window_needs += leak_check
  window_env.set('CAROM_LEAK_CHECK', leak_check.full_path())
endif

# Declared even where it is not needed, so that clang-tidy knows how to read it.
true_bounds = shared_module('true-bounds', 'true-bounds.c', dependencies: gtk, build_by_default: false)
if gtk.version().version_compare('>= 4.10')
  window_needs += true_bounds
endif

# Every test_*.py here is a test. After adding one, run `meson setup --reconfigure build`.
listing = run_command('sh', '-c', 'find . -name "test_*.py" | sort', check: true)
foreach file : listing.stdout().split()
  test(
    'window/' + fs.stem(file).substring(5), tap,
    args: files(file),
    depends: window_needs,
    env: window_env,
    protocol: 'tap',
    suite: 'window',
    priority: 1,
    timeout: 1800,
  )
endforeach
