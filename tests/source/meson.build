test(
  'source/layers', tap,
  args: files('test_layers.py'),
  depends: layer_archives,
  env: {'CAROM_BUILD': meson.project_build_root()},
  protocol: 'tap',
  suite: 'source',
)
