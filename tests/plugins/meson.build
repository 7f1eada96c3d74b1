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
