sources = files(
  'ambience.c',
  'audio.c',
  'decoder.c',
  'device.c',
  'effects.c',
  'hearing.c',
  'jukebox.c',
  'shelf.c',
  'stream.c',
  'voice.c',
)
needs = [openal_dep, sndfile_dep]
