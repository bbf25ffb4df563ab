# Tests find these through LOCPATH, so the system's own locales are left as they are.
# A test that uses one needs Carom's translations too.
test_locales = translations
localedef = find_program('localedef', required: false)
foreach name : ['ar_EG', 'de_DE', 'en_US', 'ps_AF', 'zh_CN']
  if not on_windows and localedef.found() and fs.exists('/usr/share/i18n/locales' / name)
    test_locales += custom_target(
      output: name + '.UTF-8',
      command: [localedef, '--inputfile', name, '--charmap', 'UTF-8', '@OUTPUT@'],
      build_by_default: true,
    )
  endif
endforeach
test_env.set('LOCPATH', meson.current_build_dir())
