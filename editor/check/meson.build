sources = files(
  'check.c',
)
