sound_workshop = executable(
  'exodus-sound-workshop',
  files(
    'calls.c',
    'catalogue.c',
    'clip.c',
    'foley.c',
    'hall.c',
    'instruments.c',
    'main.c',
    'nature.c',
    'ogg.c',
    'pieces.c',
    'score.c',
    'throat.c',
  ),
  c_args: ['-fno-math-errno'],
  dependencies: [glib_dep, sndfile_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

run_target('sounds', command: [sound_workshop, meson.project_source_root() / 'data/library/desert-1'])
