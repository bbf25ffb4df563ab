<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/explore">
    <file>before-after-panel.ui</file>
    <file>guess-form.ui</file>
    <file>impact-form.ui</file>
    <file>now-panel.ui</file>
    <file>quiz.ui</file>
    <file>style.css</file>
    <file>working-panel.ui</file>
  </gresource>
</gresources>
