# Lapis, sand and terracotta.
extends: classic
pattern: zigzag
corner: rosette
ornaments: [lotus, gem]
scenery: [sun, boat, fish, rosette, bird]
colours:
  ink: 2a2633
  panel: f9f1df
  heading: 23408a
  ground: f1dfb8
  light: faefd4
  dark: c9744b
  frame: 223c80
  on-frame: f7e6bb
  accent: dfa938
  red: c54a32
  orange: e08a3c
  yellow: eebf45
  green: 559a6c
  blue: 3462b8
  purple: 82589e
  pink: e59a9a
