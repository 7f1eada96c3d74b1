sources = files(
  'buildings.c',
  'check.c',
  'placing.c',
  'regions.c',
  'routines.c',
  'scripts.c',
  'sounds.c',
)
