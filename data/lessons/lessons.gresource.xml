<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/lessons">
    <file>opening.carom</file>
    <file>momentum.carom</file>
    <file>light-and-heavy.carom</file>
    <file>airbag.carom</file>
    <file>swap.carom</file>
    <file>one-dimension.carom</file>
    <file>overtaking.carom</file>
    <file>restitution.carom</file>
    <file>wagons.carom</file>
    <file>bullet.carom</file>
    <file>bounce-or-stick.carom</file>
    <file>skaters.carom</file>
    <file>wall.carom</file>
    <file>right-angle.carom</file>
    <file>masses.carom</file>
    <file>junction.carom</file>
    <file>vertical-line.carom</file>
    <file>one-hits-two.carom</file>
    <file>sticking.carom</file>
    <file>cradle.carom</file>
    <file>centre-of-mass.carom</file>
    <file>pi.carom</file>
    <file>gas.carom</file>
  </gresource>
</gresources>
