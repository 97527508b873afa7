test_env = environment({'G_DEBUG': 'fatal-warnings', 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''})
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())

test_support = declare_dependency(
  link_with: static_library(
    'gw-test-support',
    ['gw-reference-search.c', 'gw-test-support.c'],
    dependencies: core,
  ),
  include_directories: '.',
  dependencies: core,
)

# DIRECTORY/NAME is DIRECTORY/test-NAME.c, which tests src/DIRECTORY.
unit_tests = [
  'describe/search-strings',
  'describe/step-size',
  'document/autosave',
  'document/document',
  'document/editor',
  'document/recent-files',
  'export/export',
  'export/gif',
  'export/slides',
  'formats/grid-writer',
  'formats/lesson-notes',
  'formats/lessons',
  'formats/mazes',
  'formats/movingai',
  'formats/native',
  'formats/text/text-reader',
  'generate/exercise',
  'generate/generate',
  'grading/answer-kinds',
  'grading/batch-grader',
  'grading/grader',
  'grid/grid-storage',
  'io/file-read',
  'io/task',
  'playback/search-player',
  'practice/practice-round',
  'render/list-elision',
  'render/panes/side-scene',
  'render/queue-layout',
  'render/scene',
  'render/scene-variants',
  'search/search',
  'search/step-state',
  'snake/game/game',
  'snake/pilots/hamiltonian-cycle',
  'snake/pilots/pilot',
  'snake/pilots/pilot-perfect',
  'snake/pilots/recovery',
  'snake/pilots/win-guarantee',
  'snake/playback/race',
  'snake/playback/snake-player',
  'snake/programs/route',
  'snake/render/snake-strings',
  'worksheet/worksheet-layout',
  'worksheet/worksheet-set',
]

fs = import('fs')
foreach path : unit_tests
  name = fs.name(path)
  source = fs.parent(path) / 'test-' + name + '.c'
  program = executable('test-' + name, source, dependencies: test_support)
  test(name, program, env: test_env, protocol: 'tap', suite: path.split('/')[0], timeout: 120)
endforeach

subdir('cli')
subdir('fuzz')
subdir('install')
subdir('window')
subdir('monkey')
subdir('benchmarks')
