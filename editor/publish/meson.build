sources = files(
  'export.c',
  'gallery.c',
  'html.c',
  'pack.c',
  'packing-list.c',
  'site-folder.c',
  'site.c',
  'spectator.c',
  'unpack.c',
  'web-page.c',
)
sources += gnome.compile_resources('ex-publish-resources', 'publish.gresource.xml', c_name: 'ex_publish')
needs = declare_dependency(include_directories: include_directories('.'))
