scene_sources += files('lessons.c')
scene_sources += gnome.compile_resources(
  'resources', lessons_manifest,
  source_dir: lessons_dir,
  c_name: 'lessons',
)
