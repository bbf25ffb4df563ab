scene_sources = files(
  'arrange.c',
  'crowd.c',
  'drag.c',
  'edit.c',
  'error.c',
  'file-read.c',
  'file-write.c',
  'json.c',
  'limits.c',
  'number.c',
  'pairs.c',
  'room.c',
  'scene.c',
  'setting.c',
  'slips.c',
  'spelling.c',
  'undo.c',
  'validate.c',
  'view.c',
)

subdir('lessons')

scene_needs = [physics_dep, formula_dep, gio, jansson]
scene_dep = declare_dependency(
  link_with: static_library(
    'scene', scene_sources,
    include_directories: src_include,
    implicit_include_directories: false,
    dependencies: scene_needs,
  ),
  include_directories: src_include,
  dependencies: scene_needs,
)
