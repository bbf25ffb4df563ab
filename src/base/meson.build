needs = [glib, gio, libm]
sources = files(
  'error.c',
  'language.c',
)
