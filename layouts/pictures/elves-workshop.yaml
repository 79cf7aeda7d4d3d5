# The workshop on its busiest night: a strip 100 by 21, with room for a title in the middle of the wall.
# Three elves of one size work on one floor, between the tree and the sack.
- {rect: [0, 0, 100, 21], fill: yellow-pale, stroke: none}
- {rect: [0, 12, 100, 5], fill: brown-pale, stroke: none}
- {line: [0, 12, 100, 12], stroke: brown}
- {rect: [0, 16.6, 100, 4.4], fill: brown}
- {use: garland-swag, at: [4.4, 1.2, 9], repeat: 3, step: [7.8, 0], mirror: true}
- {path: M80 11 V7.4 A4 4 0 0 1 88 7.4 V11 Z, fill: blue-deep}
- {path: M79 9.8 Q83 8.2 89 10 V12 H79 Z, fill: white, inside: true}
- {star: [85.7, 5.9, 0.9, 0.4], fill: yellow, stroke: none}
- {path: M84 3.4 V11 M80 7.4 H88 M79.5 11.1 H88.5, fill: white, thick: 0.35}
# The tree gets a last bauble.
- {ellipse: [8.4, 19, 6, 1.2], fill: white}
- {use: fir, at: [8.4, 11.4, 17]}
- {use: elf-decorating, at: [18.8, 13.4, 13]}
# The rocking horse gets its spots.
- {use: rocking-horse, at: [36.6, 14.4, 12]}
- {path: M34.2 14.7 h0.01 M35.2 15.6 h0.01 M37.4 15.6 h0.01 M38.3 13.1 h0.01 M38.4 14.7 h0.01, stroke: red, width: 18}
- {use: elf-painting, at: [44.6, 13.5, 13]}
# The parcels go to the sack.
- {use: train, at: [59.6, 16.4, 8]}
- {use: elf-carrying, at: [74, 13.4, 13]}
- {use: teddy, at: [91.6, 9.6, 6.4], rotate: 8}
- {path: M87.6 12 Q83.6 16.6 86.2 19.2 Q91.6 20.4 97 19.2 Q99.2 16.4 95.6 12 Z, fill: red}
- {path: M87.4 11.8 Q91.6 13 95.8 11.8, fill: white, thick: 1.2}
- {star: [91.6, 16.4, 2, 0.9], fill: yellow}
