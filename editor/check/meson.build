sources = files(
  'buildings.c',
  'check.c',
  'regions.c',
  'routines.c',
  'scripts.c',
  'sounds.c',
)
