sound_workshop = executable(
  'exodus-sound-workshop',
  files(
    'calls.c',
    'caravan.c',
    'catalogue.c',
    'clip.c',
    'foley.c',
    'hall.c',
    'instruments.c',
    'main.c',
    'nature.c',
    'notation.c',
    'ogg.c',
    'pieces.c',
    'promise/album.c',
    'promise/land.c',
    'promise/multitude.c',
    'promise/pieces.c',
    'promise/trials.c',
    'score.c',
    'stock.c',
    'themes.c',
    'throat.c',
    'wash.c',
  ),
  c_args: ['-fno-math-errno'],
  dependencies: [glib_dep, sndfile_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

data_folder = meson.project_source_root() / 'data'
alias_target(
  'sounds',
  run_target('stock-sounds', command: [sound_workshop, 'stock', data_folder / 'library/desert-1']),
  run_target('promise-sounds', command: [sound_workshop, 'promise', data_folder / 'campaigns/path-of-promise']),
  run_target('caravan-sounds', command: [sound_workshop, 'caravan', data_folder / 'campaigns/lost-caravan']),
)
