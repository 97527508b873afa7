test(
  'commands',
  executable(
    'test-commands',
    'test-commands.c',
    c_args: '-DGW_CLI="@0@"'.format(gridwave_cli.full_path()),
    dependencies: gio,
  ),
  depends: gridwave_cli,
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
)

test(
  'frontier-tracker',
  executable('test-frontier-tracker', 'test-frontier-tracker.c', dependencies: [cli, test_support]),
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
)

cli_tests = [
  'chinese',
  'listings',
  'outputs',
  'pictures',
  'programs',
  'snake_program',
  'solve',
  'terminal',
  'trace',
]
foreach name : cli_tests
  test(
    name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [gridwave_cli, translations],
    env: {'GRIDWAVE_BUILD_DIR': meson.project_build_root(), 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
    priority: name == 'listings' ? 2 : 0, # The longest test starts first.
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endforeach
