parts = {
  'editing': {
    'sources': files(
      'editing/height-map.c',
      'editing/heights-netpbm.c',
      'editing/heights-pixbuf.c',
      'editing/heights-png.c',
      'editing/heights.c',
      'editing/moving-ai.c',
      'editing/plugin.c',
    ),
    'needs': dependency('libpng'),
  },
}
