parts = {
  'runtime': {
    'sources': files(
      'runtime/components.c',
      'runtime/emotion.c',
      'runtime/motive.c',
      'runtime/persona.c',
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
