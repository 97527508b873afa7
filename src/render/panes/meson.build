core_sources += files(
  'gw-search-arrays.c',
  'gw-search-tree-layout.c',
  'gw-search-tree.c',
  'gw-side-scene-arrays.c',
  'gw-side-scene-tree-geometry.c',
  'gw-side-scene-tree.c',
  'gw-side-scene.c',
)
