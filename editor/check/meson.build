sources = files(
  'buildings.c',
  'cache.c',
  'check.c',
  'media.c',
  'placing.c',
  'reach.c',
  'regions.c',
  'routines.c',
  'scripts.c',
  'spots.c',
  'waiting.c',
  'ways.c',
)
