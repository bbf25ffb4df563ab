<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/window">
    <file>help.ui</file>
    <file>present-bar.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/carom/Carom/icons/scalable/apps">
    <file alias="org.carom.Carom.svg">../../data/icons/org.carom.Carom.svg</file>
  </gresource>
</gresources>
