test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')
subdir('runtime')
subdir('editor')
subdir('plugins')
subdir('ui')
subdir('bench')
