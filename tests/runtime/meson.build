foreach name : ['script', 'script-library', 'script-limits']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: script_dep)
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 120)
endforeach
