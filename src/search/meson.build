core_sources += files(
  'gw-bucket-queue.c',
  'gw-deque.c',
  'gw-heuristic.c',
  'gw-path.c',
  'gw-search-layers.c',
  'gw-search-optimum.c',
  'gw-search-specializations.c',
  'gw-search-trace.c',
  'gw-search-tree.c',
  'gw-search.c',
  'gw-step-state-frontier.c',
  'gw-step-state.c',
)
