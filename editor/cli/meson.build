sources = files(
  'check.c',
  'cli.c',
  'console.c',
  'generate.c',
  'new.c',
  'reference.c',
  'render.c',
  'simulate.c',
)
