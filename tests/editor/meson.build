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
  'cli-languages',
  'cli-play',
  'cli-route',
  'cli-screenplay',
  'clips',
  'console',
  'cutscene-edits',
  'document',
  'generator',
  'masks',
  'objectives',
  'painting-patches',
  'people',
  'picture-layers',
  'placing-buildings',
  'random-edits',
  'recovery',
  'regions',
  'reload',
  'replacing',
  'resize',
  'screenplay',
  'scripts',
  'settings',
  'story-links',
  'things',
  'translations',
  'triggers',
  'types',
  'usages',
]

helpers = static_library('ex-editor-tests', 'command.c', 'editing.c', 'playhouse.c', dependencies: support_dep)

foreach name : programs
  program = executable('test-' + name, 'test-' + name + '.c', link_with: helpers, dependencies: support_dep)
  # Meson needs names that differ from those of the runtime's tests.
  test(
    'editor-' + name,
    program,
    protocol: 'tap',
    suite: 'unit',
    env: test_environment,
    timeout: 240,
    depends: [exodus, exodus_player, catalogs],
  )
endforeach
