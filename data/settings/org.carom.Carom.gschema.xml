<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of the enums in src/scene/view.h and src/formula/style.h. -->
  <enum id="org.carom.Carom.Method">
    <value nick="vector" value="0"/>
    <value nick="slope" value="1"/>
    <value nick="both" value="2"/>
  </enum>
  <enum id="org.carom.Carom.Notation">
    <value nick="prime" value="0"/>
    <value nick="u-v" value="1"/>
    <value nick="i-f" value="2"/>
  </enum>
  <enum id="org.carom.Carom.PauseAt">
    <value nick="balls" value="0"/>
    <value nick="walls-too" value="1"/>
    <value nick="never" value="2"/>
  </enum>
  <flags id="org.carom.Carom.Show">
    <value nick="arrows" value="1"/>
    <value nick="trails" value="2"/>
    <value nick="grid" value="4"/>
    <value nick="speed-and-angle" value="8"/>
  </flags>
  <schema id="org.carom.Carom" path="/org/carom/Carom/">
    <key name="width" type="i"><default>1366</default><summary>Width of the window</summary></key>
    <key name="height" type="i"><default>768</default><summary>Height of the window</summary></key>
    <key name="maximized" type="b"><default>false</default><summary>Whether the window is maximized</summary></key>
    <key name="colours" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="present-scale" type="d">
      <range min="0.8" max="2"/>
      <default>1</default>
      <summary>Size of the type when presenting, against that which fills the room</summary>
    </key>
    <key name="method" enum="org.carom.Carom.Method"><default>'vector'</default><summary>Method of the working</summary></key>
    <key name="notation" enum="org.carom.Carom.Notation"><default>'prime'</default><summary>How before and after are written</summary></key>
    <key name="pause-at" enum="org.carom.Carom.PauseAt"><default>'balls'</default><summary>Where the clock stops</summary></key>
    <key name="digits" type="i"><range min="2" max="8"/><default>4</default><summary>Significant digits</summary></key>
    <key name="show" flags="org.carom.Carom.Show"><default>['arrows', 'trails', 'grid']</default><summary>What is drawn</summary></key>
    <key name="last-problem" type="(sb)">
      <default>('', false)</default>
      <summary>The problem that an older Carom left</summary>
      <description>Its facts in format 2, and whether it has changes that are in no file. It is read once and emptied.</description>
    </key>
    <key name="hand-out" type="s">
      <choices><choice value="lesson"/><choice value="questions"/></choices>
      <default>'lesson'</default>
      <summary>What Hand Out opens at</summary>
    </key>
    <key name="lesson-form" type="s"><default>'short'</default><summary>The form in which a lesson is handed out</summary></key>
    <key name="paper" type="s">
      <choices><choice value="local"/><choice value="a4"/><choice value="letter"/></choices>
      <default>'local'</default>
      <summary>Size of paper</summary>
    </key>
    <key name="fresh-kinds" type="u"><default>15</default><summary>Kinds of fresh problem, a bit each</summary></key>
    <key name="fresh-count" type="u"><range min="1" max="200"/><default>8</default><summary>Fresh problems on a sheet</summary></key>
    <key name="own-lessons" type="as"><default>[]</default><summary>Addresses of the lessons last opened or saved, newest first</summary></key>
  </schema>
</schemalist>
