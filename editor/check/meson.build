sources = files(
  'check.c',
  'regions.c',
)
