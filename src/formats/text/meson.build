core_sources += files(
  'gw-coordinate-pairs.c',
  'gw-empty-rows.c',
  'gw-grid-region-labels.c',
  'gw-grid-region-rows.c',
  'gw-grid-region.c',
  'gw-import-report.c',
  'gw-symbol-map-messages.c',
  'gw-symbol-map.c',
  'gw-symbol-table.c',
  'gw-text-reader.c',
  'gw-text-syntax.c',
  'gw-tokenizer.c',
)
