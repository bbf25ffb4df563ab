<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/compare">
    <file>compare-view.ui</file>
    <file>result-card.ui</file>
    <file>side-form.ui</file>
    <file>style.css</file>
    <file>title-card.ui</file>
  </gresource>
</gresources>
