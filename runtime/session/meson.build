sources = files(
  'save.c',
  'session.c',
)
