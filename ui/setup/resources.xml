<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/setup">
    <file>arrange-form.ui</file>
    <file>ball-row.ui</file>
    <file>ball-table.ui</file>
    <file>colour-popover.ui</file>
    <file>cushion-form.ui</file>
    <file>joint-form.ui</file>
    <file>joint-row.ui</file>
    <file>pair-form.ui</file>
    <file>setup-view.ui</file>
    <file>table-form.ui</file>
    <file>text-form.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
