# A library of its own, so that it stays free of widgets and is tested without a display.
player_dep = declare_dependency(
  link_with: static_library(
    'player',
    files('keep.c', 'player-clock.c', 'player-detours.c', 'player-walk.c', 'player.c', 'run.c'),
    implicit_include_directories: false,
    dependencies: draw_dep,
  ),
  dependencies: draw_dep,
)
