test_environment.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
)
test_environment.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

support_include = include_directories('..')
support_dep = declare_dependency(
  include_directories: support_include,
  link_with: static_library(
    'ex-support',
    files('art.c', 'folder.c', 'home.c', 'stage.c', 'steps.c', 'tile-sheets.c'),
    include_directories: support_include,
    dependencies: publish_dep,
  ),
  dependencies: publish_dep,
)
