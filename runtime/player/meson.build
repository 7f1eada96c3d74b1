sources = files(
  'album.c',
  'caption.c',
  'commander.c',
  'hud.c',
  'menus.c',
  'parts.c',
  'play.c',
  'speakers.c',
  'squad.c',
  'still.c',
  'summary.c',
  'textures.c',
  'toolkit.c',
  'view-input.c',
  'view.c',
  'volume.c',
)
sources += gnome.compile_resources(
  'ex-player-resources',
  'player.gresource.xml',
  c_name: 'ex_player',
  source_dir: meson.project_source_root() / 'data/icons',
)
needs = [adwaita_dep, declare_dependency(include_directories: include_directories('.'))]
