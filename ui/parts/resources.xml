<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/parts">
    <file>page-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
