core_sources += files(
  'gw-answer-matrix.c',
  'gw-answer-text.c',
  'gw-answer.c',
  'gw-cell-lexer.c',
  'gw-cell-scanner.c',
  'gw-cell-sequence.c',
  'gw-recognize-cells.c',
  'gw-recognize-directions.c',
  'gw-recognize-distances.c',
  'gw-recognize-drawing.c',
  'gw-recognize-no-path.c',
  'gw-recognize-number.c',
)
