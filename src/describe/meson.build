core_sources += files(
  'gw-cell-description.c',
  'gw-code-position.c',
  'gw-code-variables.c',
  'gw-frontier-entry-text.c',
  'gw-position-description.c',
  'gw-listing.c',
  'gw-listing-template.c',
  'gw-pseudocode.c',
  'gw-result-description.c',
  'gw-search-strings.c',
  'gw-step-description.c',
  'gw-step-size.c',
)
