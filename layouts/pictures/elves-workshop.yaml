# The workshop on its busiest night: a strip 100 by 21, with room for a title in the middle of the wall.
# Three elves of one size work on one floor, between the tree and the sack.
- {rect: [0, 0, 100, 21], fill: yellow-pale, stroke: none}
- {rect: [0, 12, 100, 5], fill: brown-pale, stroke: none}
- {line: [0, 12, 100, 12], stroke: brown}
- {rect: [0, 16.6, 100, 4.4], fill: brown}
- {use: garland-swag, at: [4.4, 1.2, 9], repeat: 3, step: [7.8, 0], mirror: true}
- {path: M75.6 10.4 V7.2 A3.5 3.5 0 0 1 82.6 7.2 V10.4 Z, fill: blue-deep}
- {path: M75 9.4 Q78 8 83 9.6 V11 H75 Z, fill: white, inside: true}
- {star: [80.6, 5.9, 0.8, 0.36], fill: yellow, stroke: none}
- {path: M79.1 3.7 V10.4 M75.6 7.2 H82.6 M75.1 10.5 H83.1, fill: white, thick: 0.35}
# The tree gets a last bauble.
- {use: fir, at: [8.4, 10.6, 16]}
- {path: M6 17.6 H10.8 L10.2 20 H6.6 Z, fill: red}
- {rect: [5.6, 17.3, 5.6, 0.9], fill: accent, round: 0.3}
- {use: elf-decorating, at: [18.8, 13.4, 13]}
# The rocking horse gets its spots.
- {use: rocking-horse, at: [36.6, 14.4, 12]}
- {path: M34.2 14.7 h0.01 M35.2 15.6 h0.01 M37.4 15.6 h0.01 M38.3 13.1 h0.01 M38.4 14.7 h0.01, stroke: red, width: 18}
- {use: elf-painting, at: [44.6, 13.5, 13]}
# The parcels go to the sack.
- {use: train, at: [56.4, 16.4, 8]}
- {use: elf-carrying, at: [68.4, 13.7, 13]}
- {use: gift, at: [79.6, 17, 5]}
- {use: teddy, at: [91.6, 9.6, 6.4], rotate: 8}
- {path: M87.6 12 Q83.6 16.6 86.2 19.2 Q91.6 20.4 97 19.2 Q99.2 16.4 95.6 12 Z, fill: red}
- {path: M87.4 11.8 Q91.6 13 95.8 11.8, fill: white, thick: 1.2}
- {star: [91.6, 16.4, 2, 0.9], fill: yellow}
