<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>roleplay.css</file>
    <file alias="icons/scalable/actions/ex-roleplay-party-symbolic.svg">party.svg</file>
  </gresource>
</gresources>
