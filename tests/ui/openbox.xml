<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: a window manager that has any holds each click back until it has looked at it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
  <mouse>
    <context name="Desktop">
      <mousebind button="Left" action="Press"><action name="Raise"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*"><focus>yes</focus></application>
  </applications>
</openbox_config>
