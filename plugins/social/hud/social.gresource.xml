<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>social.css</file>
    <file alias="icons/scalable/actions/ex-social-actions-symbolic.svg">icons/ex-social-actions-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-social-next-symbolic.svg">icons/ex-social-next-symbolic.svg</file>
  </gresource>
</gresources>
