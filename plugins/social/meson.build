parts = {
  'runtime': {
    'sources': files(
      'runtime/plugin.c',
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
