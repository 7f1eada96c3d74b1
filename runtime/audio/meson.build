sources = files(
  'ambience.c',
  'audio.c',
  'decoder.c',
  'device.c',
  'effects.c',
  'hearing.c',
  'jukebox.c',
  'midi.c',
  'sequencer.c',
  'shelf.c',
  'stream.c',
  'voice.c',
)
needs = [openal_dep, sndfile_dep]

# The library itself is loaded when a piece needs it.
has_fluidsynth = cc.has_header('fluidsynth.h', required: get_option('midi'))
if has_fluidsynth
  sources += files('synthesizer.c')
  needs += dependency('gmodule-no-export-2.0')
else
  sources += files('synthesizer-none.c')
endif
