sources = files(
  'arrows.c',
  'canvas.c',
  'characters.c',
  'crowds.c',
  'editor.c',
  'elevation.c',
  'features.c',
  'marks.c',
  'preview.c',
  'probe.c',
  'region-overlay.c',
  'regions.c',
  'routine-marks.c',
  'selection.c',
  'tiles.c',
)
needs = player_dep
