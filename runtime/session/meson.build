sources = files(
  'dispatcher.c',
  'installed.c',
  'logbook.c',
  'recital.c',
  'rehearsal.c',
  'save-file.c',
  'save-parts.c',
  'save.c',
  'saves.c',
  'session.c',
  'snapshots.c',
)
