<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that leaves every key to the program, but for one that maximises. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="W-F12"><action name="Maximize"/></keybind>
  </keyboard>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
