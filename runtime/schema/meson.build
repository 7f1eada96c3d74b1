sources = files(
  'describe-reference.c',
  'describe-schema.c',
  'format.c',
  'kinds-bulk.c',
  'kinds-nested.c',
  'kinds-number.c',
  'kinds-text.c',
  'plugin.c',
  'position.c',
  'reader.c',
  'record.c',
  'registry.c',
)
