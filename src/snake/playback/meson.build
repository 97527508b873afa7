core_sources += files(
  'gw-race.c',
  'gw-snake-export.c',
  'gw-snake-player-setup.c',
  'gw-snake-player.c',
  'gw-snake-scores.c',
  'gw-snake-session.c',
)
