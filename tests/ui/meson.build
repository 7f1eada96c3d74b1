gtk_x11_dep = dependency('gtk4-x11', required: false)
x11_dep = dependency('x11', required: false)
if not gtk_x11_dep.found() or not x11_dep.found()
  subdir_done()
endif

hands_needs = [support_dep, app_dep, app_plugins_dep, gtk_x11_dep, x11_dep]
hands = static_library(
  'ex-hands',
  ['click-clock.c', 'guest.c', 'hands.c', '../plugins/inn.c'],
  dependencies: hands_needs,
)
eyes = shared_module('eyes', 'click-clock.c', 'eyes.c', include_directories: '..', dependencies: gtk_x11_dep)

# A test's name, its program, and the machine that it stands for.
ui_tests = [
  ['scenario', 'scenario', []],
  ['player', 'player', []],
  ['modes', 'modes', []],
  ['crowds', 'crowds', []],
  ['select', 'select', []],
  ['people-modes', 'people', []],
  ['buildings', 'buildings', []],
  ['things', 'things', []],
  ['locations-window', 'locations', []],
  ['type-editor', 'types', []],
  ['cast-and-variables', 'cast', []],
  ['picture-mode', 'pictures', []],
  ['patch-mode', 'patches', []],
  ['scene-mode', 'scenes', []],
  ['region-mode', 'regions', []],
  ['goal-mode', 'goals', []],
  ['screenplay-view', 'screenplay', []],
  ['trigger-mode', 'triggers', []],
  ['playthroughs-window', 'playthroughs', []],
  ['inquiry', 'inquiry', []],
  ['relationships', 'relationships', []],
  ['orders', 'orders', []],
  ['directing', 'directing', []],
  ['hud', 'hud', []],
  ['moods', 'moods', []],
  ['adventure-view', 'adventure-view', []],
  ['transport', 'transport', []],
  ['play-from', 'play-from', []],
  ['panels', 'panels', []],
  ['briefing-window', 'briefing', []],
  ['menus-window', 'menus', []],
  ['translations-window', 'translations', []],
  ['volume', 'sound', []],
  ['saves-and-options', 'saves', []],
  ['recording-windows', 'recording', []],
  ['window', 'window', []],
  ['files', 'files', []],
  ['publishing', 'publishing', []],
  ['art', 'art', []],
  ['scripts', 'scripts', []],
  ['edit-and-continue', 'editing', []],
  ['shell', 'shell', []],
  ['import', 'import', []],
  ['languages', 'languages', []],
  ['inspector', 'inspector', []],
  ['settings-window', 'settings', []],
  ['view', 'view', []],
  ['view-gles-hidpi', 'view', ['GDK_DEBUG=gl-gles', 'GDK_SCALE=2', 'EXODUS_EXPECTED_GL=es']],
  ['old-gl', 'no-gl', ['MESA_GL_VERSION_OVERRIDE=3.2', 'MESA_GLES_VERSION_OVERRIDE=2.0']],
  ['no-gl', 'no-gl', ['GDK_DEBUG=gl-disable', 'GDK_DISABLE=gl']],
]

ui_programs = {}
foreach entry : ui_tests
  if entry[1] not in ui_programs
    program = 'test-' + entry[1]
    ui_programs += {entry[1]: executable(program, program + '.c', link_with: hands, dependencies: hands_needs)}
  endif
  test(
    entry[0],
    find_program('env'),
    args: [entry[2], files('on-screen'), ui_programs[entry[1]]],
    depends: [eyes, exodus, exodus_editor, exodus_player, catalogs],
    env: test_environment,
    protocol: 'tap',
    suite: 'ui',
    priority: 1,
    timeout: 400,
  )
endforeach
