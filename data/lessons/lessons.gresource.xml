<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/lessons">
    <file>opening.carom</file>
    <file>swap.carom</file>
    <file>one-dimension.carom</file>
    <file>light-and-heavy.carom</file>
    <file>overtaking.carom</file>
    <file>right-angle.carom</file>
    <file>masses.carom</file>
    <file>vertical-line.carom</file>
    <file>restitution.carom</file>
    <file>wall.carom</file>
    <file>centre-of-mass.carom</file>
    <file>cradle.carom</file>
    <file>one-hits-two.carom</file>
    <file>sticking.carom</file>
    <file>pi.carom</file>
    <file>gas.carom</file>
  </gresource>
</gresources>
