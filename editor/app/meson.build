sources = files(
  'actions.c',
  'application.c',
  'files.c',
  'art-actions.c',
  'command-palette.c',
  'generate-dialog.c',
  'import-dialog.c',
  'new-dialog.c',
  'offers.c',
  'pane.c',
  'partition-dialog.c',
  'places.c',
  'reloader.c',
  'rescue.c',
  'shortcuts-window.c',
  'view-actions.c',
  'window-actions.c',
  'window.c',
  'workspace.c',
)
sources += gnome.compile_resources(
  'ex-editor-resources',
  'editor.gresource.xml',
  c_name: 'ex_editor',
  source_dir: meson.project_source_root() / 'data/icons',
)
needs = declare_dependency(include_directories: include_directories('.'))
