sources = files(
  'script.c',
)
needs = lua_dep
