parts = {
  'runtime': {
    'sources': files(
      'runtime/components.c',
      'runtime/emotion.c',
      'runtime/errands.c',
      'runtime/events.c',
      'runtime/functions-actions.c',
      'runtime/functions-parties.c',
      'runtime/functions-values.c',
      'runtime/functions.c',
      'runtime/memory.c',
      'runtime/model/changing.c',
      'runtime/model/choosing.c',
      'runtime/model/circles.c',
      'runtime/model/dealing.c',
      'runtime/model/foresight.c',
      'runtime/model/model.c',
      'runtime/model/outfitting.c',
      'runtime/model/reading.c',
      'runtime/model/rulebook-personas.c',
      'runtime/model/rulebook.c',
      'runtime/model/stepping.c',
      'runtime/model/traits.c',
      'runtime/motive.c',
      'runtime/persona.c',
      'runtime/plugin.c',
      'runtime/rules.c',
      'runtime/society.c',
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
