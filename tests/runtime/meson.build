json_glib_dep = dependency('json-glib-1.0')

# The calls with which a save touches the disk, under each name that the C library may give them.
disk_calls = []
foreach call : ['open', 'open64', 'write', 'fsync', 'rename', 'unlink', 'remove', 'g_remove', 'mkdir']
  disk_calls += '-Wl,--wrap=' + call
endforeach

programs = {
  'base': {},
  'campaign': {},
  'hand-edits': {},
  'interrupted-save': {'link_args': disk_calls},
  'json': {},
  'map': {},
  'mistakes': {},
  'nav': {},
  'records': {'needs': json_glib_dep, 'sources': 'random-record.c'},
  'render-figures': {'sources': 'studio.c'},
  'render-gait': {},
  'render-ground': {'sources': 'studio.c'},
  'render-labels': {'sources': 'studio.c'},
  'render-multitude': {'sources': 'studio.c'},
  'script': {},
  'script-library': {},
  'script-limits': {},
  'session': {},
  'spawning': {},
  'walking': {},
}

foreach name, extras : programs
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', extras.get('sources', [])],
    dependencies: [support_dep, extras.get('needs', [])],
    link_args: extras.get('link_args', []),
  )
  test(name, program, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
endforeach
