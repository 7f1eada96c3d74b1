<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>web-page.css</file>
  </gresource>
</gresources>
