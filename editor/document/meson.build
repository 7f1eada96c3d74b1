sources = files(
  'address.c',
  'buildings.c',
  'console.c',
  'document.c',
  'edits.c',
  'file-command.c',
  'record-commands.c',
  'regions.c',
  'tiles-command.c',
)
