xtst = dependency('xtst', required: false)
gtk_x11 = dependency('gtk4-x11', required: false)

if xtst.found() and gtk_x11.found() and cc.has_function('mallinfo2')
  monkey = executable(
    'monkey',
    'gw-widget-query.c',
    'gw-coverage-log.c',
    'gw-grid-actions.c',
    'gw-input-injection.c',
    'gw-program-actions.c',
    'gw-random-actions.c',
    'gw-stock-dialogs.c',
    'monkey.c',
    c_args: '-DSEARCH_PROGRAM_PATH="@0@"'.format(
      meson.project_source_root() / 'tests/data/programs/search.py',
    ),
    link_args: ['-Wl,--wrap=g_subprocess_launcher_spawnv', '-Wl,--wrap=gw_review_free'],
    dependencies: [ui, xtst, gtk_x11, dependency('x11')],
  )
  test(
    'monkey',
    python,
    args: [files('run.py'), '--rounds=4', '--actions-per-round=100'],
    depends: [monkey, gridwave_cli, schemas],
    env: {'GRIDWAVE_BUILD_DIR': meson.project_build_root()},
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endif

xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found()
  test(
    'monkey-regressions',
    xvfb_run,
    args: ['-a', executable('test-regressions', 'test-regressions.c', dependencies: ui), '--tap'],
    env: {
      'GDK_BACKEND': 'x11',
      'GDK_DEBUG': 'gl-disable',
      'GDK_DISABLE': 'gl,vulkan',
      'GIO_USE_VFS': 'local',
      'GSK_RENDERER': 'cairo',
      'GTK_A11Y': 'none',
    },
    protocol: 'tap',
    suite: 'window',
  )
endif
