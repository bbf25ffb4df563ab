<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/measure">
    <file>columns-dialog.ui</file>
    <file>trials-panel.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
