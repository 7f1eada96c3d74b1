sources = files(
  'catching.c',
  'failure.c',
  'keys.c',
  'library.c',
  'matcher.c',
  'metatables.c',
  'meter.c',
  'patterns.c',
  'printing.c',
  'random.c',
  'sandbox.c',
  'script.c',
  'sort.c',
  'values.c',
)
needs = lua_dep
