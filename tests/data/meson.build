test('data/translations', catalogues, args: 'check', suite: 'data', timeout: 300)

# Each validator that is installed, with its arguments. build-aux/test installs them all.
validators = {
  'desktop-file-validate': [desktop_file],
  'appstreamcli': ['validate', '--no-net', metainfo_file],
}
foreach name, arguments : validators
  validator = find_program(name, required: false)
  if validator.found()
    test('data' / name, validator, args: arguments, suite: 'data')
  endif
endforeach
