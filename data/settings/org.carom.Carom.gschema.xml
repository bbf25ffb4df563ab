<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.carom.Carom" path="/org/carom/Carom/">
    <key name="width" type="i"><default>1366</default><summary>Width of the window</summary></key>
    <key name="height" type="i"><default>768</default><summary>Height of the window</summary></key>
    <key name="maximized" type="b"><default>false</default><summary>Whether the window is maximized</summary></key>
    <key name="colours" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="present-zoom" type="d">
      <range min="0.8" max="2"/>
      <default>1.2</default>
      <summary>Size of the type when presenting, against the usual</summary>
    </key>
    <key name="view" type="a{sv}">
      <default>{}</default>
      <summary>View settings, for scenes that bring none of their own</summary>
    </key>
  </schema>
</schemalist>
