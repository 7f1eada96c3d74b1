sources = files(
  'dispatcher.c',
  'rehearsal.c',
  'save.c',
  'session.c',
  'snapshots.c',
)
