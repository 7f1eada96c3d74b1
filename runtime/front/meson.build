sources = files(
  'backdrop.c',
  'credits.c',
  'information.c',
  'journey-map.c',
  'main-menu.c',
  'route.c',
  'scenery.c',
  'screen-parts.c',
  'theme.c',
  'titles.c',
)
