promise_sources += files(
  'camp.c',
  'carvings.c',
  'collection.c',
  'dwellings.c',
  'growth.c',
  'landmarks.c',
  'loads.c',
  'masonry.c',
  'monuments.c',
  'orchard.c',
  'ramparts.c',
  'soils.c',
)
