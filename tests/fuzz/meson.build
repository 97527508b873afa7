# build-aux/fuzz builds these with libFuzzer. Any other build replays their seeds as tests.

fuzz_support = declare_dependency(
  link_with: static_library('gw-fuzz', 'gw-fuzz.c', dependencies: core),
  dependencies: test_support,
)

foreach reader : ['answers', 'image', 'map', 'micromouse', 'native', 'scenarios', 'text']
  name = 'fuzz-' + reader
  if get_option('libfuzzer')
    executable(name, name + '.c', dependencies: fuzz_support, link_args: '-fsanitize=fuzzer')
  else
    test(
      name,
      executable(name, name + '.c', 'replay.c', dependencies: fuzz_support),
      args: meson.current_source_dir() / 'seeds' / reader,
      env: test_env,
      protocol: 'tap',
      suite: 'fuzz',
    )
  endif
endforeach
