<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/lessons">
    <file>gallery.ui</file>
    <file>lesson-card.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
