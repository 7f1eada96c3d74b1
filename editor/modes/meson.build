sources = files(
  'canvas.c',
  'characters.c',
  'editor.c',
  'elevation.c',
  'features.c',
  'preview.c',
  'region-overlay.c',
  'regions.c',
  'selection.c',
  'tiles.c',
)
needs = player_dep
