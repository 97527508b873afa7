manual = find_program('../../build-aux/manual')

foreach name, program : {'gridwave': gridwave, 'gridwave-cli': gridwave_cli}
  custom_target(
    input: name + '.1.in',
    output: '@BASENAME@',
    command: [manual, '@INPUT@', program, meson.project_version(), doc_dir],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
