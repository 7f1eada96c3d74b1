sources = files(
  'atlas.c',
  'baker.c',
  'batch.c',
  'camera.c',
  'frame.c',
  'gait.c',
  'gl.c',
  'ground.c',
  'headless.c',
  'labels.c',
  'multitude.c',
  'relief.c',
  'renderer.c',
  'scene.c',
  'sheet.c',
  'toolbox.c',
)
sources += gnome.compile_resources('ex-shaders', 'shaders.gresource.xml', c_name: 'ex_shaders')
needs = [epoxy_dep, pango_dep, declare_dependency(include_directories: include_directories('.'))]
