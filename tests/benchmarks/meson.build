# Run with `meson test --benchmark`. docs/performance.md explains the figures.

cli_arguments = [files('features.py'), gridwave_cli]
benchmark('commands', python, args: cli_arguments, timeout: 900, verbose: true)

window_benchmarks = {
  'start': [
    python.full_path(),
    files('start.py'),
    shared_module('bench-start-probe', 'bench-start-probe.c', dependencies: adwaita),
    executable('bench-start-empty', 'bench-start-empty.c', dependencies: adwaita),
    gridwave,
  ],
  'main-loop-latency': [
    python.full_path(),
    cli_arguments,
    executable('bench-main-loop-latency', 'bench-main-loop-latency.c', dependencies: ui),
  ],
  'window': [executable('bench-window', 'bench-window.c', dependencies: ui)],
}

xvfb_run = find_program('xvfb-run', required: false)
foreach name, command : xvfb_run.found() ? window_benchmarks : {}
  benchmark(
    name,
    xvfb_run,
    args: ['-a', '-s', '-noreset -screen 0 1366x768x24', command],
    env: {
      'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
      'GDK_BACKEND': 'x11',
      'GDK_DEBUG': 'gl-disable',
      'GSETTINGS_BACKEND': 'memory',
      'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
      'GSK_RENDERER': 'cairo',
      'GTK_A11Y': 'none',
    },
    timeout: 900,
    verbose: true,
  )
endforeach

bench_generate = executable('bench-generate', 'bench-generate.c', dependencies: core)
benchmark('generate', bench_generate, timeout: 120, verbose: true)

bench_pilots = executable('bench-pilots', 'bench-pilots.c', dependencies: core)
benchmark('pilots', bench_pilots, timeout: 300, verbose: true)

search_support = declare_dependency(
  link_with: static_library('bench-search-support', 'bench-search-support.c', dependencies: core),
  dependencies: core,
)

search_benchmarks = {
  'memory': ['bench-search-memory.c'],
  'scaling': ['bench-search-scaling.c'],
  'variants': ['bench-search-variants.c'],
}

if add_languages('cpp', native: false, required: false)
  if meson.get_compiler('cpp').has_header('boost/graph/astar_search.hpp')
    search_benchmarks += {'boost': ['bench-search-boost.c', 'bench-search-boost-graph.cpp']}
  endif
endif

foreach name, sources : search_benchmarks
  program = executable(
    'bench-search-' + name,
    sources,
    # Meson 1.0 does not accept cpp_std=c++23.
    cpp_args: ['-std=c++23', '-DNDEBUG', '-DBOOST_ALLOW_DEPRECATED_HEADERS'],
    dependencies: search_support,
  )
  benchmark('search-' + name, program, timeout: 600)
endforeach
