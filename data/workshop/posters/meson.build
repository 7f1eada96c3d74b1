posters = executable(
  'exodus-posters',
  files(
    '../folder.c',
    '../noise.c',
    'chart.c',
    'crossing.c',
    'journey-map.c',
    'main.c',
    'ornaments.c',
    'parted-sea.c',
    'poster.c',
    'promise-map.c',
    'title.c',
    'wilderness.c',
  ),
  include_directories: include_directories('..'),
  c_args: ['-fno-math-errno'],
  dependencies: [glib_dep, pixbuf_dep, pango_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

run_target('posters', command: [posters, meson.project_source_root() / 'data'])
