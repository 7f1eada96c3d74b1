# Nothing here is built by default, so only ./run bench and ./run lint need the baselines and a C++ compiler.
if add_languages('cpp', required: false, native: false)
  executable(
    'exodus-bench',
    files(
      'battle.c',
      'brush.c',
      'child.c',
      'corridor.c',
      'courses.c',
      'crowds.c',
      'detour.cpp',
      'field.c',
      'files.c',
      'frames.c',
      'game.c',
      'generate.c',
      'idle.c',
      'launch.c',
      'libnoise.cpp',
      'main.c',
      'measure.c',
      'multitude.c',
      'rewind.c',
      'routes.c',
      'scrub.c',
      'runaways.c',
      'social.c',
      'stage.c',
      'triggers.c',
      'window.c',
    ),
    include_directories: include_directories('..'),
    dependencies: [cli_dep, cli_plugins_dep],
    link_args: ['-lnoise', '-lDetour', '-lDetourCrowd', '-ltcod'],
    build_by_default: false,
  )
endif

executable('exodus-bench-blank', 'blank.c', dependencies: [adwaita_dep[0], epoxy_dep], build_by_default: false)

if is_variable('hands')
  executable(
    'exodus-bench-stalls',
    files('child.c', 'measure.c', 'stalls.c'),
    link_with: hands,
    dependencies: hands_needs,
    build_by_default: false,
  )
  executable(
    'exodus-bench-panels',
    files('measure.c', 'panels.c'),
    dependencies: hands_needs,
    build_by_default: false,
  )
endif
