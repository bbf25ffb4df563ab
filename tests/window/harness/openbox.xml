<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that leaves every key to the program, but for Super+F11 and Super+F12. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <!-- The first key that xdotool sends changes the keyboard map. Openbox would then let go of
         its keys and grab them again, and miss an F12 that came in between. -->
    <rebindOnMappingNotify>no</rebindOnMappingNotify>
    <keybind key="W-F12"><action name="Maximize"/></keybind>
    <keybind key="W-F11"><action name="ToggleFullscreen"/></keybind>
  </keyboard>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
