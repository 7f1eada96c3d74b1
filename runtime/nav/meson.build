sources = files(
  'flow.c',
  'islands.c',
  'navigator.c',
  'passage.c',
)
