json_glib_dep = dependency('json-glib-1.0')

# The calls with which a save touches the disk, under each name that the C library may give them.
disk_calls = []
foreach call : ['open', 'open64', 'write', 'fsync', 'rename', 'unlink', 'remove', 'g_remove', 'mkdir']
  disk_calls += '-Wl,--wrap=' + call
endforeach

story = ['march.c', 'story.c']

programs = {
  'audio': {'sources': 'booth.c'},
  'audio-jumps': {'sources': 'booth.c'},
  'audio-music': {'sources': 'booth.c'},
  'acting': {'sources': [story, 'game.c']},
  'base': {},
  'battle': {'sources': story},
  'camera': {'sources': 'game.c'},
  'buildings': {'sources': 'march.c'},
  'campaign': {},
  'carrying': {'sources': story},
  'commander': {'needs': player_dep, 'sources': ['game.c', 'outdoors.c']},
  'crowds': {'sources': 'march.c'},
  'cutscenes': {'sources': story},
  'difficulty': {},
  'example': {'sources': 'game.c'},
  'frame-times': {},
  'freezing': {'sources': ['game.c', 'march.c', 'random-march.c']},
  'groups': {'sources': 'game.c'},
  'hand-edits': {},
  'handlers': {'sources': 'game.c'},
  'hazards': {'sources': 'outdoors.c'},
  'head-start': {'sources': 'theatre.c'},
  'heat': {},
  'history': {'sources': 'theatre.c'},
  'installed': {'sources': 'zipper.c'},
  'interrupted-save': {'link_args': disk_calls},
  'inventory': {'sources': story},
  'json': {},
  'legacy': {'sources': 'game.c'},
  'logbook': {'sources': 'game.c'},
  'map': {},
  'mistakes': {},
  'nav': {},
  'objectives': {'sources': [story, 'theatre.c']},
  'packages': {'sources': 'zipper.c'},
  'patches': {'sources': 'march.c'},
  'po': {},
  'random-cutscenes': {'sources': 'theatre.c'},
  'recording-files': {'sources': 'recorded.c'},
  'recordings': {'sources': ['march.c', 'random-march.c', 'recorded.c']},
  'random-histories': {'sources': ['medley.c', 'theatre.c']},
  'rehearsal': {'sources': 'theatre.c'},
  'random-marches': {'sources': ['march.c', 'random-march.c']},
  'records': {'needs': [json_glib_dep, cli_plugins_dep], 'sources': 'random-record.c'},
  'render-buildings': {'sources': 'studio.c'},
  'render-appearance': {'sources': 'studio.c'},
  'render-figures': {'sources': 'studio.c'},
  'render-gait': {},
  'render-sea-walls': {'sources': 'studio.c'},
  'render-ground': {'sources': 'studio.c'},
  'render-labels': {'sources': 'studio.c'},
  'render-multitude': {'sources': 'studio.c'},
  'render-pictures': {'sources': 'studio.c'},
  'render-weather': {'sources': ['outdoors.c', 'studio.c']},
  'routes': {},
  'midi': {
    'sources': 'booth.c',
    'needs': declare_dependency(compile_args: has_fluidsynth ? '-DEX_HAS_FLUIDSYNTH' : []),
  },
  'routines': {'sources': 'game.c'},
  'saves': {'sources': 'game.c'},
  'saves-resuming': {'sources': 'game.c'},
  'script': {},
  'script-library': {},
  'script-limits': {},
  'session': {},
  'soundscape': {},
  'shroud': {'sources': 'outdoors.c'},
  'spawning': {},
  'theme': {'needs': front_dep},
  'travel': {'sources': ['game.c', 'march.c', 'random-march.c']},
  'triggers': {'sources': story},
  'trips': {'sources': 'march.c'},
  'vitals': {'sources': story},
  'walking': {'sources': 'march.c'},
  'weather': {'sources': 'outdoors.c'},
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

# The rules, compiled with and without optimisation, print the hashes of the same games.
hashers = []
foreach level : ['0', '2']
  hashers += executable(
    'hash-marches-O' + level,
    ['hash-marches.c', 'random-march.c', nav_sources, sim_sources],
    dependencies: support_dep,
    override_options: ['optimization=' + level],
  )
endforeach
test('optimisation', find_program('compare-outputs'), args: hashers, protocol: 'tap', suite: 'unit', env: test_environment, timeout: 240)
