window_tests = [
  'accessible_names',
  'algorithms',
  'chinese',
  'code',
  'copy',
  'editing',
  'export',
  'files',
  'grading',
  'idle',
  'importing',
  'input_method',
  'keyboard',
  'keyboard_layouts',
  'lessons',
  'outputs',
  'practice',
  'present',
  'print',
  'program_tester',
  'queue',
  'rules',
  'search',
  'session',
  'side_views',
  'snake',
  'snake_program',
  'snake_race',
  'step_through',
  'stepping',
  'start',
  'tools',
  'touch',
  'transfer',
  'view_menu',
]

if gtk.version().version_compare('>= 4.10')
  subdir('module')
endif

accessible_snapshot = shared_module(
  'accessible-snapshot',
  'accessible-snapshot.c',
  dependencies: [gtk, dependency('dl')],
  override_options: ['b_sanitize=none'],
)

# The system's Python has PyGObject; one that comes earlier on the path may not.
python = find_program('/usr/bin/python3', 'python3')

foreach name : window_tests
  test(
    'window-' + name,
    python,
    args: files('test_' + name + '.py'),
    depends: [accessible_snapshot, gridwave, schemas, translations],
    env: {'GRIDWAVE_BUILD_DIR': meson.project_build_root()},
    priority: 1, # Before the short unit tests, which then keep every core busy to the end.
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach
