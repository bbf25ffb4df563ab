benchmark(
  'launch', find_program('launch.py'),
  args: [
    shared_module('first-frame', 'first-frame.c', dependencies: gtk),
    executable('empty-window', 'empty-window.c', dependencies: adwaita),
    carom,
  ],
  depends: schemas,
  timeout: 600,
  verbose: true,
)
