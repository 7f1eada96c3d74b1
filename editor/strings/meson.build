sources = files(
  'catalogs.c',
  'fields.c',
  'likeness.c',
  'lua.c',
  'merge.c',
  'stock.c',
  'template.c',
  'texts.c',
  'worksheet.c',
)
