# test_prefix.py needs an installed copy, so .ci/run starts it.
foreach name : ['completion', 'data']
  test(
    name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    env: {'GRIDWAVE_BUILD_DIR': meson.project_build_root(), 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
    protocol: 'tap',
    suite: 'install',
    timeout: 120,
  )
endforeach
