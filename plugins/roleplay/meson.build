parts = {
  'runtime': {
    'sources': files(
      'runtime/location.c',
      'runtime/paths.c',
      'runtime/plugin.c',
      'runtime/sheet-types.c',
      'runtime/stage.c',
      'runtime/tiles.c',
    ),
    'needs': [pango_dep],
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
