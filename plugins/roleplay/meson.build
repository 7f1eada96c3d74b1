parts = {
  'runtime': {
    'sources': files(
      'runtime/paths.c',
      'runtime/plugin.c',
      'runtime/sheet-types.c',
      'runtime/tiles.c',
    ),
  },
  'hud': {
    'sources': files(
      'hud/plugin.c',
    ),
  },
  'editing': {
    'sources': files(
      'editing/plugin.c',
    ),
  },
  'window': {
    'sources': files(
      'window/plugin.c',
    ),
  },
}
