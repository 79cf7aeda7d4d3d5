# Firs, toadstools and those who live among them.
extends: garden
corner: ladybird
ornaments: [mushroom, hedgehog-walking, daisies, squirrel-hopping]
scenery: [toadstool-house, fir-windswept, gnome-running, hedgehog-walking, mushroom, snail, daisies]
colours:
  frame: 247a3b
  gold: f29d00
