parts = {
  'runtime': {
    'sources': files(
      'runtime/attribute-functions.c',
      'runtime/bodies.c',
      'runtime/changes.c',
      'runtime/ledger.c',
      'runtime/location.c',
      'runtime/marching.c',
      'runtime/party-functions.c',
      'runtime/party.c',
      'runtime/paths.c',
      'runtime/plugin.c',
      'runtime/reckoning.c',
      'runtime/sheet-rules.c',
      'runtime/sheet-types.c',
      'runtime/sheets.c',
      'runtime/stage.c',
      'runtime/stepping.c',
      'runtime/targets.c',
      'runtime/tiles.c',
      'runtime/using-functions.c',
      'runtime/using.c',
    ),
    'needs': [pango_dep],
  },
  'hud': {
    'sources': files(
      'hud/plugin.c',
    ),
  },
  'editing': {
    'sources': files(
      'editing/plugin.c',
      'editing/sheet-links.c',
      'editing/sheet-problems.c',
      'editing/tile-problems.c',
    ),
  },
  'window': {
    'sources': files(
      'window/plugin.c',
    ),
  },
}
