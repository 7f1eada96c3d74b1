sources = files(
  'campaign.c',
  'catalog.c',
  'context.c',
  'manifest.c',
  'map-rows.c',
  'map.c',
  'mission.c',
  'picture.c',
  'region.c',
  'terrain.c',
  'types.c',
)
needs = pixbuf_dep
