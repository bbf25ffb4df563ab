<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/page">
    <file>page-view.ui</file>
  </gresource>
</gresources>
