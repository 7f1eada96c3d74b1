sources = files(
  'brush.c',
  'generator.c',
  'landscape.c',
  'noise.c',
  'overview.c',
  'sculpt.c',
  'starter.c',
)
