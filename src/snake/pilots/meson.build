core_sources += files(
  'gw-body-constraint.c',
  'gw-directed-grid-constraint.c',
  'gw-directed-grid.c',
  'gw-hamiltonian-cycle.c',
  'gw-pilot-careful.c',
  'gw-pilot-cycle.c',
  'gw-pilot-perfect.c',
  'gw-pilot-shortest.c',
  'gw-pilot.c',
  'gw-planner.c',
  'gw-safe-path.c',
)
