# Christmas Eve at the stable: a strip 100 by 21, with room for a title in the middle of the sky.
- {rect: [0, 0, 100, 21], fill: blue-deep, stroke: none}
- {star: [2, 2, 0.7, 0.28], points: 4, fill: yellow, stroke: none, repeat: 2, step: [20.6, 0.1], mirror: true}
- {circle: [27, 7.6, 0.22], fill: white, stroke: none, repeat: 6, step: [12.6, -0.2]}
- {circle: [24, 9.6, 0.28], fill: white, stroke: none, repeat: 10, step: [7.9, -0.06]}
- {circle: [5, 0.9, 0.22], fill: white, stroke: none, repeat: 9, step: [11, 0.34]}
- {circle: [86.5, 4, 2.7], fill: yellow-pale}
- {circle: [85.6, 3.4, 0.55], fill: yellow, stroke: none, repeat: 2, step: [1.6, 1.5]}
- {path: M0 13 Q14 8 30 12 Q42 8.4 56 11.6 Q70 8 82 10.6 Q92 7 100 9 V21 H0 Z, fill: blue-pale}
- {use: fir-snowy, at: [78, 8.4, 5.5]}
- {use: fir-snowy, at: [81.5, 9, 4.5]}
- {use: fir-snowy, at: [97, 6.4, 5.5]}
- {path: M0 16.6 Q20 14.6 44 16 T100 14.6 V21 H0 Z, fill: white}
# The stable, where two reindeer wait for their turn.
- {polygon: [2.5, 18.4, 2.5, 8, 12.5, 2.8, 22.5, 8, 22.5, 18.4], fill: red}
- {line: [4.5, 2, 4.5, 19], stroke: red-deep, repeat: 9, step: [2, 0], inside: true}
- {rect: [4.2, 8.8, 7.4, 9.6], fill: yellow, repeat: 2, step: [9.2, 0]}
- {rect: [6.4, 13, 3, 2.4], fill: brown, repeat: 2, step: [9.2, 0]}
- {rect: [4.2, 14.6, 7.4, 3.8], fill: brown-pale, repeat: 2, step: [9.2, 0]}
- {path: M4.2 14.6 L11.6 18.4 M11.6 14.6 L4.2 18.4, repeat: 2, step: [9.2, 0]}
- {use: reindeer, at: [7.9, 11.9, 6.4], rotate: -8}
- {use: reindeer, at: [17.1, 11.9, 6.4], rotate: 10}
- {use: wreath, at: [12.5, 6.3, 3.8]}
- {path: M1.6 8.4 L12.5 2.5 L23.4 8.4, fill: white, thick: 1.4}
# The sleigh sets off.
- {path: M25.6 14 Q23.8 9.6 27.2 9 L26.6 7.8 H29.4 L28.8 9 Q32.4 9.8 31 14 Z, fill: brown-pale}
- {star: [28, 11.2, 1.2, 0.5], fill: red, stroke: none}
- {path: M38.6 11.5 Q43 13.2 48.6 13.3 L50 12.6 Q55 12.6 60 13.4 L62 13 Q67 13.6 72 12.8, stroke: gold, width: 4.5}
- {use: reindeer-driver, at: [33.8, 12.2, 10.4]}
- {path: M28 17.6 L27.4 19.3 M36 17.6 L36.6 19.3 M25 19.3 H38.6 Q41.2 19.2 40.6 17, fill: yellow, thick: 0.5}
- {path: M24.4 11.8 Q27 11.4 28 13.4 Q29 15.2 33 15.2 Q37 15.2 37.8 13.8 Q38.6 12.6 40.2 13.2 Q39.8 18 36 18 H28.4 Q25 18 24.4 11.8 Z, fill: green}
- {path: M26 14 Q26.8 16.8 29 16.8 H35.6 Q37.8 16.8 38.6 14.8, stroke: yellow, width: 4}
- {use: reindeer-prancing, at: [47.6, 14.1, 12]}
- {use: reindeer-trotting, at: [58, 14.1, 12]}
- {use: reindeer-leaping, at: [70.4, 13.9, 12.6], rotate: -6}
# The smallest has its eye on the snowman's carrot.
- {use: snowman-muffled, at: [91.6, 14.6, 10.5], flip: true}
- {use: reindeer-trotting, at: [81.8, 16.6, 7]}
- {use: robin, at: [97.2, 18.2, 3.2], flip: true}
