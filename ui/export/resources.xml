<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/export">
    <file>hand-out.ui</file>
    <file>sheet-form.ui</file>
  </gresource>
</gresources>
