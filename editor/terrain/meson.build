sources = files(
  'brush.c',
  'cover.c',
  'generator.c',
  'importer.c',
  'landscape.c',
  'noise.c',
  'overview.c',
  'sculpt.c',
  'starter.c',
)
