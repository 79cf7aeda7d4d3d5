# The elephant trumpets at the heels of the tiger, who leaps for the parasol. The camel has the elephant by the tail.
- {rect: [0, 0, 100, 70], fill: blue-pale, stroke: none}
- {circle: [56, 36, 17], fill: yellow-pale, stroke: none, fixed: true}
- {path: M0 30 Q14 22 28 31 Q44 36 60 33 Q84 24 100 30 V50 H0 Z, fill: purple-pale, stroke: none}
# The palace, far off.
- {path: M66 44 V29 H72 V25.6 H84 V29 H90 V44 Z M62 44 L62.5 24 H64.5 L65 44 Z, fill: pink-pale, stroke: none}
- {path: M73.5 25 C69 20.5 76.5 19.8 78 16.6 C79.5 19.8 87 20.5 82.5 25 Z M67 28.6 C65.2 26 68.4 25.4 69 23.6 C69.8 25.4 72.6 26 71 28.6 Z M62.2 23.6 C61 21.6 63 21.2 63.5 19.8 C64 21.2 66 21.6 64.8 23.6 Z, fill: accent, stroke: none}
- {path: M71.4 25 H84.6 V26 H71.4 Z M65.6 28.6 H72 V29.4 H65.6 Z M61.6 23.6 H65.4 V24.4 H61.6 Z M67.6 37 V32.4 L69 31 L70.4 32.4 V37 Z M85.6 37 V32.4 L87 31 L88.4 32.4 V37 Z, fill: pink, stroke: none}
- {path: M0 50 L6 41 Q12 35 18 39 H54 Q58 37 62 40 Q67 37 72 40 Q84 35 90 39 Q95 35 100 38 V50 H0 Z, fill: green, stroke: none}
- {path: M0 44 Q50 41 100 43 V70 H0 Z, fill: green-pale, stroke: none}
# The track.
- {path: M-2 50 Q50 56 102 48 V62 Q50 73 -2 64 Z, fill: light}
- {path: M10 48 L2 70 H19 L24 48 Z M38 48 L36 72 H54 L52 48 Z M66 48 L72 72 H88 L79 48 Z, fill: pink-pale, inside: true}
- {path: M79 48 L88 72 H104 V44 Z, fill: white-deep, inside: true}
- {path: M17 63 a17 2.2 0 1 0 34 0 a17 2.2 0 1 0 -34 0 M0 60.6 a7 1.3 0 1 0 14 0 a7 1.3 0 1 0 -14 0 M60 58.4 a12 1.4 0 1 0 24 -1 a12 1.4 0 1 0 -24 1, fill: pink, stroke: none, texture: true}
- {ellipse: [93, 56, 6, 1.4], fill: grey, stroke: none, texture: true}
- {path: M93.4 56 L92.6 28, fill: accent, thick: 0.8}
- {path: M84 28 q1.5 3.4 3 0 q1.5 3.4 3 0 q1.5 3.4 3 0 q1.5 3.4 3 0 q1.5 3.4 3 0 q1.5 3.4 3 0 Z, fill: accent}
- {path: M92.6 18 q1.6 1.6 0 3 q-1.6 -1.4 0 -3 Z, fill: accent}
- {path: M84 28 Q85 21 92.6 20.6 Q101 21 102 28 Z, fill: pink-deep}
- {path: M92.6 20.6 Q90 23 90 28 H96 Q95.6 23 92.6 20.6 Z, fill: white}
# The runners.
- {use: palace-tiger, at: [72.3, 42.9, 36.1]}
- {use: palace-peacock-riding, at: [23, 25.8, 19.1]}
- {use: palace-elephant-running, at: [39.4, 42.1, 57.5]}
- {use: palace-camel-running, at: [7.6, 42.2, 40]}
# The die bounces under the tiger.
- {ellipse: [69, 68.4, 6.5, 0.9], fill: green, stroke: none, texture: true}
- {use: palace-die, at: [69, 61.6, 14], rotate: 16}
- {path: M60.6 61 Q57.6 61.6 56.4 64.6 M60.2 63.4 Q58.8 64 58.4 65.4}
# The garden frames them.
- {use: palace-fronds, at: [4, 64, 18], rotate: 18}
- {use: palace-fronds, at: [97, 64, 18], rotate: -18}
- {use: marigolds, at: [15, 67, 11], fill: pink-deep}
- {use: marigolds, at: [86, 67.6, 10], fill: orange}
- {use: palace-fronds, at: [4, 4, 22], rotate: 135}
- {use: palace-fronds, at: [96, 4, 22], rotate: -135}
