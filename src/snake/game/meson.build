core_sources += files(
  'gw-board.c',
  'gw-game.c',
  'gw-walls.c',
)
