core_sources += files(
  'gw-color-table.c',
  'gw-export.c',
  'gw-frame-sequence.c',
  'gw-gif-writer.c',
  'gw-image-encoder.c',
  'gw-slide-frontier.c',
  'gw-slide-text.c',
  'gw-slides.c',
)
