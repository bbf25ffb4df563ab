needs = [physics_dep, formula_dep, jansson]
sources = files(
  'bonds.c',
  'display-options.c',
  'edit/arrange.c',
  'edit/drag.c',
  'edit/edit.c',
  'edit/join.c',
  'edit/setting.c',
  'engine-choice.c',
  'file/file-read.c',
  'file/file-replace.c',
  'file/file-write.c',
  'file/json-hints.c',
  'file/json-reader.c',
  'file/lessons.c',
  'find-ball.c',
  'limits.c',
  'overlap-index.c',
  'pairs.c',
  'placement.c',
  'scene.c',
  'validate.c',
)
sources += gnome.compile_resources(
  'lesson-files', lessons_manifest,
  source_dir: lessons_dir,
  c_name: 'lessons',
)
