# Grass, sky and flowers, for small children.
extends: classic
pattern: scallops
corner: sun
ornaments: [flower, ladybird, butterfly, mushroom]
scenery: [tree, flower, butterfly, snail, mushroom, bird, ladybird, duck]
colours:
  panel: f3fae8
  heading: 247a3b
  ground: e9f7d4
  light: fffdef
  dark: 93d06a
  frame: 1c6dad
  on-frame: ffffff
  accent: ffc933
  red: f0483e
  orange: ff9429
  yellow: ffd633
  green: 4dba4f
  blue: 339cec
  purple: a267dc
