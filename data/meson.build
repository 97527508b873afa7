datadir = get_option('prefix') / get_option('datadir')
doc_dir = datadir / 'doc' / 'gridwave'
schema_dir = datadir / 'glib-2.0' / 'schemas'

# The copy compiled here serves runs from the build directory, through GSETTINGS_SCHEMA_DIR.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# An absolute path, since the prefix may not be on the desktop's PATH.
program_path = get_option('prefix') / get_option('bindir') / 'gridwave'
i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'program': ' ' in program_path ? '"@0@"'.format(program_path) : program_path},
  ),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

foreach name : ['gridwave', 'gridwave-cli']
  install_data(
    'completion.bash',
    rename: name,
    install_dir: datadir / 'bash-completion/completions',
  )
endforeach

install_data('../README.md', install_dir: doc_dir)
install_subdir('../docs', install_dir: doc_dir)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
