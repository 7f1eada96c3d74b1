<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>shaders/ground.frag</file>
    <file>shaders/paint.frag</file>
    <file>shaders/quad.vert</file>
    <file>shaders/sea-wall.frag</file>
    <file>shaders/shroud.frag</file>
    <file>shaders/waves.frag</file>
  </gresource>
</gresources>
