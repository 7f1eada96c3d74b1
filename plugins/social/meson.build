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
      'editing/persona-problems.c',
      'editing/players.c',
      'editing/plugin.c',
      'editing/problems.c',
      'editing/starter.c',
      'editing/ties.c',
      'editing/words.c',
    ),
  },
  'window': {
    'sources': files(
      'window/plugin.c',
    ),
  },
}
