project(
  'exodus-studio',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.exodus.Studio'
data_dir = get_option('prefix') / get_option('datadir') / meson.project_name()

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('EX_APPLICATION_ID', application_id)
config.set_quoted('EX_VERSION', meson.project_version())
config.set_quoted('EX_DATA_DIR', data_dir)
config.set_quoted('EX_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('EX_SOURCE_DIR', meson.project_source_root())
config.set_quoted('EX_BUILD_DIR', meson.project_build_root())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Exodus"',
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Callbacks take the parameters that their callers pass, and tables leave out what is zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('gio-2.0', version: '>= 2.74')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
epoxy_dep = dependency('epoxy')
pango_dep = dependency('pangocairo')
archive_dep = dependency('libarchive')
openal_dep = dependency('openal')
sndfile_dep = dependency('sndfile', version: '>= 1.1')
lua_dep = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'])
adwaita_dep = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
source_view_dep = dependency('gtksourceview-5')

config_include = include_directories('.')

subdir('runtime')
subdir('editor')
subdir('plugins')

# The programs land at the top of the build folder.
exodus = executable('exodus', 'editor/cli/main.c', dependencies: [cli_dep, cli_plugins_dep], install: true)
exodus_editor = executable(
  'exodus-editor',
  'editor/app/main.c',
  dependencies: [app_dep, app_plugins_dep],
  install: true,
)
exodus_player = executable(
  'exodus-player',
  'runtime/front/main.c',
  dependencies: [front_dep, player_plugins_dep],
  install: true,
)

subdir('data')
subdir('po')
subdir('tests')
