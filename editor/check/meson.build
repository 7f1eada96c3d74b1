sources = files(
  'check.c',
  'regions.c',
  'scripts.c',
  'sounds.c',
)
