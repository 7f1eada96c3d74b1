# Each folder is a static library that includes only the runtime and the folders before it.
editor_dep = declare_dependency(include_directories: include_directories('.'), dependencies: audio_dep)

foreach folder : ['document', 'playthroughs', 'terrain', 'art', 'screenplay', 'strings', 'check', 'trace', 'publish', 'cli', 'modes', 'panels', 'app']
  needs = []
  subdir(folder)
  editor_dep = declare_dependency(
    link_with: static_library('ex-' + folder, sources, dependencies: [editor_dep, needs]),
    dependencies: [editor_dep, needs],
  )
  set_variable(folder + '_dep', editor_dep)
endforeach
