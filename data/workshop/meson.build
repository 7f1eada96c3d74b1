workshop = executable(
  'exodus-workshop',
  files(
    'animals.c',
    'body.c',
    'catalogue.c',
    'clothes.c',
    'folder.c',
    'gear.c',
    'ground.c',
    'main.c',
    'marcher.c',
    'model.c',
    'noise.c',
    'patch.c',
    'people.c',
    'picture.c',
    'plants.c',
    'render.c',
    'rocks.c',
    'shape.c',
    'sheet.c',
    'skeleton.c',
    'transform.c',
    'trees.c',
  ),
  # Fused multiplies round differently from one processor to the next, which would change the pictures.
  c_args: ['-ffp-contract=off', '-fno-math-errno'],
  dependencies: [glib_dep, pixbuf_dep, math_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)

run_target('art', command: [workshop, meson.current_source_dir() / '..' / 'library' / 'desert-1'])
