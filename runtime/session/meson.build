sources = files(
  'dispatcher.c',
  'save.c',
  'session.c',
)
