core_sources += files(
  'gw-grid-file.c',
  'gw-grid-fragment.c',
  'gw-grid-writer.c',
  'gw-image-decoder.c',
  'gw-image-reader.c',
  'gw-micromouse.c',
  'gw-movingai-map.c',
  'gw-movingai-scenarios.c',
  'gw-native-read.c',
  'gw-native-write.c',
)
