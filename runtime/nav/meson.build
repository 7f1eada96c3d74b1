sources = files(
  'flow.c',
  'islands.c',
  'navigator.c',
  'passage.c',
  'route.c',
  'search.c',
  'sectors.c',
  'trip.c',
)
