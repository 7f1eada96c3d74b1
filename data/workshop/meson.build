promise_sources = []
subdir('promise/effects')
subdir('promise/figures')
subdir('promise/furnishings')
subdir('promise/scenery')
subdir('promise/signs')
subdir('caravan')
subdir('pride')

workshop = executable(
  'exodus-workshop',
  promise_sources,
  caravan_sources,
  pride_sources,
  files(
    'animals.c',
    'boats.c',
    'body.c',
    'camera.c',
    'chariot.c',
    'clothes.c',
    'collection.c',
    'easel.c',
    'effects.c',
    'face.c',
    'flames.c',
    'folder.c',
    'gait.c',
    'gear.c',
    'ground.c',
    'items.c',
    'main.c',
    'marcher.c',
    'missiles.c',
    'model.c',
    'motions.c',
    'noise.c',
    'palette.c',
    'objects.c',
    'patch.c',
    'people.c',
    'picture.c',
    'plants.c',
    'portraits.c',
    'poses.c',
    'render.c',
    'rocks.c',
    'shape.c',
    'sheet.c',
    'sitter.c',
    'skeleton.c',
    'soldiers.c',
    'still.c',
    'stock.c',
    'tabernacle.c',
    'tents.c',
    'tracer.c',
    'transform.c',
    'trees.c',
    'vapours.c',
    'wildlife.c',
  ),
  c_args: ['-fno-math-errno'],
  dependencies: [glib_dep, pixbuf_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

run_target('art', command: [workshop, meson.project_source_root() / 'data'])

subdir('sound')
subdir('posters')
