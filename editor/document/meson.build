sources = files(
  'address.c',
  'buildings.c',
  'console.c',
  'document.c',
  'edits.c',
  'file-command.c',
  'own-types.c',
  'record-commands.c',
  'regions.c',
  'things.c',
  'tiles-command.c',
)
