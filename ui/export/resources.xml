<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/export">
    <file>worksheet-dialog.ui</file>
  </gresource>
</gresources>
