# Nothing here is built by default, so only ./run bench and ./run lint need libnoise and a C++ compiler.
if add_languages('cpp', required: false, native: false)
  executable(
    'exodus-bench',
    files(
      'brush.c',
      'child.c',
      'files.c',
      'frames.c',
      'generate.c',
      'idle.c',
      'libnoise.cpp',
      'main.c',
      'measure.c',
      'stage.c',
    ),
    include_directories: include_directories('..'),
    dependencies: terrain_dep,
    link_args: '-lnoise',
    build_by_default: false,
  )
endif
