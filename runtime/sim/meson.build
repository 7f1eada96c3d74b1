sources = files(
  'character.c',
  'crowd.c',
  'movement.c',
  'place.c',
  'spawning.c',
  'speech.c',
  'walking.c',
  'world.c',
)
