sources = files(
  'buildings.c',
  'check.c',
  'regions.c',
  'scripts.c',
  'sounds.c',
)
