sources = files(
  'catching.c',
  'failure.c',
  'handlers.c',
  'keys.c',
  'library.c',
  'matcher.c',
  'metatables.c',
  'meter.c',
  'patterns.c',
  'printing.c',
  'random.c',
  'running.c',
  'sandbox.c',
  'script.c',
  'sort.c',
  'values.c',
)
needs = lua_dep
