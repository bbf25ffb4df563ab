# Each folder is a library, NAME_dep, that may use only folders of the rows before its own.
src_include = include_directories('.')
layer_archives = []

foreach layer : [
  'base',
  'physics', 'formula',
  'scene', 'working',
  'steps',
  'problem',
  'derivation', 'exercise', 'measure',
  'draw',
  'player', 'document',
  'export',
  'cli', 'app',
]
  flags = []
  subdir(layer) # Sets `sources`, `needs` and perhaps `flags`.
  archive = static_library(
    layer, sources,
    include_directories: src_include,
    implicit_include_directories: false,
    c_args: flags,
    dependencies: needs,
  )
  layer_archives += archive
  set_variable(layer + '_dep', declare_dependency(
    # The window's is linked whole, since nothing refers to its resources by name.
    link_whole: layer == 'app' ? archive : [],
    link_with: layer == 'app' ? [] : archive,
    include_directories: src_include,
    dependencies: needs,
  ))
endforeach
