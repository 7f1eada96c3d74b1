sources = files(
  'character.c',
  'movement.c',
  'place.c',
  'spawning.c',
  'speech.c',
  'walking.c',
  'world.c',
)
