posters = executable(
  'exodus-posters',
  files('../folder.c', '../noise.c', 'journey-map.c', 'main.c', 'ornaments.c', 'poster.c', 'title.c', 'wilderness.c'),
  include_directories: include_directories('..'),
  c_args: ['-fno-math-errno'],
  dependencies: [glib_dep, pixbuf_dep, pango_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

data_folder = meson.project_source_root() / 'data'
run_target('posters', command: [posters, data_folder / 'library/desert-1', data_folder / 'campaigns/elim'])
