sources = files(
  'bulk.c',
  'error.c',
  'files.c',
  'geometry.c',
  'grid.c',
  'hash.c',
  'journal.c',
  'json-parse.c',
  'json-write.c',
  'problems.c',
  'program.c',
  'progress.c',
  'store.c',
  'text.c',
  'value.c',
  'words.c',
)
needs = archive_dep
