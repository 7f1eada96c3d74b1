programs = [
  'art-files',
  'art-pictures',
  'brushes',
  'check',
  'check-blocks',
  'check-cutscenes',
  'check-objectives',
  'check-reach',
  'cli',
  'cli-art',
  'cli-cutscenes',
  'cli-play',
  'cli-route',
  'clips',
  'console',
  'cutscene-edits',
  'document',
  'generator',
  'masks',
  'objectives',
  'people',
  'painting-patches',
  'picture-layers',
  'placing-buildings',
  'random-edits',
  'recovery',
  'regions',
  'reload',
  'resize',
  'scripts',
  'settings',
  'story-links',
  'things',
  'triggers',
  'types',
  'usages',
]

foreach name : programs
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', name.startswith('cli') ? ['command.c'] : [], name in ['console', 'objectives', 'painting-patches', 'people', 'picture-layers', 'placing-buildings', 'resize', 'settings', 'things', 'types', 'usages'] ? ['editing.c'] : []],
    ['test-' + name + '.c', name.startswith('cli') ? ['command.c'] : [], name in ['console', 'painting-patches', 'people', 'picture-layers', 'placing-buildings', 'resize', 'settings', 'story-links', 'things', 'types', 'usages'] ? ['editing.c'] : []],
    ['test-' + name + '.c', name.startswith('cli') ? ['command.c'] : [], name in ['console', 'scripts', 'painting-patches', 'people', 'picture-layers', 'placing-buildings', 'resize', 'settings', 'things', 'types', 'usages'] ? ['editing.c'] : []],
    dependencies: support_dep,
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240, depends: exodus)
endforeach

foreach name : ['cli-screenplay', 'replacing', 'screenplay']
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', 'playhouse.c', name.startswith('cli') ? ['command.c'] : []],
    dependencies: support_dep,
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240, depends: exodus)
endforeach
