sources = files(
  'blocks.c',
  'counting.c',
  'ears.c',
  'logic.c',
  'operands.c',
  'people.c',
  'steps.c',
  'story.c',
  'switches.c',
  'triggers.c',
)
