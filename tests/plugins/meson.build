programs = {
  'moving-ai': [],
  'height-map': dependency('libpng'),
}

foreach name, needs : programs
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', 'importing.c'],
    dependencies: [support_dep, cli_plugins_dep, needs],
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach

foreach name : ['prince-of-pride', 'social-problems', 'social-readings', 'social-ties']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, cli_plugins_dep])
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach

foreach name : ['sheets', 'exits']
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', 'company.c', '../editor/revising.c'],
    include_directories: include_directories('..'),
    dependencies: [support_dep, cli_plugins_dep],
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach

society = static_library(
  'society',
  ['society.c', '../editor/revising.c'],
  include_directories: include_directories('..'),
  dependencies: [support_dep, cli_plugins_dep.partial_dependency(compile_args: true, includes: true)],
)
foreach name : ['social-model', 'social-game', 'social-examples']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    include_directories: include_directories('..'),
    link_with: society,
    dependencies: [support_dep, cli_plugins_dep],
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach

tides = executable(
  'test-tides',
  ['test-tides.c', 'tides.c', '../editor/revising.c'],
  include_directories: include_directories('..'),
  dependencies: support_dep,
)
test('tides', tides, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)

adventure = executable(
  'test-adventure',
  ['test-adventure.c', 'inn.c', '../editor/revising.c'],
  include_directories: include_directories('..'),
  dependencies: [support_dep, cli_plugins_dep],
)
test('adventure', adventure, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)

foreach name : ['adventure-editing', 'lost-caravan']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, cli_plugins_dep])
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach
