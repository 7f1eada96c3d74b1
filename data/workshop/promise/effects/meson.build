promise_sources += files(
  'billows.c',
  'blazes.c',
  'chasm.c',
  'clouds.c',
  'collection.c',
  'strokes.c',
  'waters.c',
)
