<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/transport">
    <file>collision-list.ui</file>
    <file>style.css</file>
    <file>transport.ui</file>
  </gresource>
</gresources>
