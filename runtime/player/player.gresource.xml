<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>front.css</file>
    <file>player.css</file>
    <file>screens.css</file>
    <file alias="icons/scalable/apps/org.exodus.Studio.svg">org.exodus.Studio.svg</file>
  </gresource>
</gresources>
