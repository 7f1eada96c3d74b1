# Each folder is a static library that includes only the folders before it.
runtime_dep = declare_dependency(
  include_directories: [config_include, include_directories('.')],
  dependencies: [glib_dep, math_dep],
)

foreach folder : ['base', 'schema', 'content', 'nav', 'sim', 'script', 'story', 'session', 'render', 'audio', 'player', 'front']
  needs = []
  subdir(folder)
  set_variable(folder + '_sources', sources)
  runtime_dep = declare_dependency(
    link_with: static_library('ex-' + folder, sources, dependencies: [runtime_dep, needs]),
    dependencies: [runtime_dep, needs],
  )
  set_variable(folder + '_dep', runtime_dep)
endforeach
