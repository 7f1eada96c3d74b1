sources = files(
  'check.c',
  'cli.c',
  'console.c',
  'generate.c',
  'import.c',
  'new-map.c',
  'new.c',
  'options.c',
  'reference.c',
  'render.c',
  'scenario.c',
  'simulate.c',
)
