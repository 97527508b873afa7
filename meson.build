project(
  'gridwave',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  # c2x is C23, in the spelling that Meson 1.0 accepts.
  default_options: ['c_std=c2x', 'buildtype=release', 'warning_level=2'],
)

app_id = 'org.gridwave.Gridwave'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

min_compiler_versions = {'gcc': '>= 16', 'clang': '>= 22'}
if (
  cc.get_id() not in min_compiler_versions
  or not cc.version().version_compare(min_compiler_versions[cc.get_id()])
)
  error(
    'Gridwave requires GCC 16 or Clang 22, or later, but the C compiler is',
    '@0@ @1@.'.format(cc.get_id(), cc.version()),
    'Delete the build directory and set CC, as in CC=clang-22.',
  )
endif

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0')
pixbuf = dependency('gdk-pixbuf-2.0')
pangocairo = dependency('pangocairo')
cgif = dependency('cgif', version: '>= 0.3')
gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')
libm = cc.find_library('m', required: false)

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="gridwave"',
  '-DG_LOG_DOMAIN="Gridwave"',
  # Pinned to the oldest stack supported, so that newer ones build without warnings.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('src')
subdir('data/man')  # Made from the programs' --help.
subdir('po')
subdir('tests')
