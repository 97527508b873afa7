config = configuration_data()
config.set_quoted('GW_APP_ID', app_id)
config.set_quoted('GW_VERSION', meson.project_version())
config.set_quoted('GW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GW_SCHEMA_DIR', schema_dir)
configure_file(output: 'gw-config.h', configuration: config)

src_include = include_directories('.')

core_sources = []
cli_sources = []
gtk_sources = []

# .ci/check-layers lists what each directory may include.
subdir('base')
subdir('io')
subdir('grid')
subdir('search')
subdir('generate')
subdir('describe')
subdir('render')
subdir('render/panes')
subdir('formats/common')
subdir('formats/text')
subdir('formats')
subdir('document')
subdir('playback')
subdir('export')
subdir('snake/game')
subdir('snake/pilots')
subdir('snake/programs')
subdir('snake/render')
subdir('snake/playback')
subdir('grading/answers')
subdir('grading')
subdir('grading/programs')
subdir('practice')
subdir('worksheet')
subdir('cli/common')
subdir('cli')
subdir('ui/compat')
subdir('ui/common')
subdir('ui/dialogs')
subdir('ui/search')
subdir('ui/editor')
subdir('export/ui')
subdir('snake/ui')
subdir('grading/ui')
subdir('practice/ui')
subdir('worksheet/ui')
subdir('app')

lessons = gnome.compile_resources(
  'gw-lessons',
  '../data/lessons.gresource.xml',
  source_dir: '../data/lessons',
  c_name: 'gw_lessons',
)
listings = gnome.compile_resources(
  'gw-listings',
  '../data/listings.gresource.xml',
  source_dir: '../data/listings',
  c_name: 'gw_listings',
)
core_sources += [lessons, listings]
core_dependencies = [glib, gio, dependency('gio-unix-2.0'), pixbuf, pangocairo, cgif, libm]
core = declare_dependency(
  link_with: static_library('gw-core', core_sources, dependencies: core_dependencies),
  include_directories: src_include,
  dependencies: core_dependencies,
)

cli = declare_dependency(
  link_with: static_library('gw-cli', cli_sources, dependencies: core),
  dependencies: core,
)

resources = gnome.compile_resources(
  'gw-resources',
  'app/gridwave.gresource.xml',
  source_dir: ['.', '../data'],
)
ui_dependencies = [core, gtk, adwaita]
# Linked whole, because the resources register themselves and no symbol refers to them.
ui = declare_dependency(
  link_whole: static_library('gw-ui', gtk_sources, resources, dependencies: ui_dependencies),
  dependencies: ui_dependencies,
)

gridwave_cli = executable('gridwave-cli', 'cli/main.c', dependencies: cli, install: true)
gridwave = executable('gridwave', 'app/main.c', dependencies: ui, install: true)
