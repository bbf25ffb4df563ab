test('data/translations', catalogues, args: 'check', suite: 'data', timeout: 300)
test(
  'data/man-pages', tap,
  args: files('test_man_pages.py'),
  depends: [carom, carom_cli],
  env: {'CAROM_BUILD': meson.project_build_root(), 'LC_ALL': 'C.UTF-8', 'LANGUAGE': 'en'},
  protocol: 'tap',
  suite: 'data',
)

# Each validator that is installed, with its arguments. build-aux/test installs them all.
validators = {
  'desktop-file-validate': [desktop_file],
  'appstreamcli': ['validate', '--no-net', metainfo_file],
}
foreach name, arguments : validators
  validator = find_program(name, required: false)
  if validator.found()
    # A homepage is for a publisher to add: see docs/testing.md. Older versions ask for none.
    if name == 'appstreamcli' and validator.version().version_compare('>= 1.0')
      arguments += ['--override', 'url-homepage-missing=info']
    endif
    test('data' / name, validator, args: arguments, suite: 'data')
  endif
endforeach
