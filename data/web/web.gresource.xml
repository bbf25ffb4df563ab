<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/web">
    <file>page.html</file>
    <file>page.css</file>
    <file>script/answers.js</file>
    <file>script/elements.js</file>
    <file>script/motion.js</file>
    <file>script/numbers.js</file>
    <file>script/screen.js</file>
    <file>script/storage.js</file>
    <file>script/try-it.js</file>
    <file>script/walk.js</file>
  </gresource>
</gresources>
