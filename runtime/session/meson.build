sources = files(
  'dispatcher.c',
  'installed.c',
  'rehearsal.c',
  'save.c',
  'session.c',
  'snapshots.c',
)
