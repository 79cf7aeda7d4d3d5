# He tiptoes to the right.
side: red
shapes:
  - {path: M36 72 Q16 80 6 66 Q0 56 3 42 Q8 48 12 47 L12 42 Q22 50 22 56 L25 54 Q28 62 38 62 Z, fill: grey-deep}
  - {path: M-4 38 H14 L14 52 L10 51 L9 58 L5 55 L-2 62 Z, fill: white, inside: true}
  - {path: M50 72 L62 73 L61 84 M52 49 L64 57 L71 51, fill: grey-deep, thick: 6.4}
  - {path: M57 84 Q60 80 66 83 Q74 85 72 89 Q68 92 58 89 Z M68 50 Q71 44 77 48 Q81 52 79 56 L76.6 54 L75 57 L72.6 54 L70 56 Z, fill: grey-deep, join: true}
  - {path: M41 72 L42 83 L35 92, fill: grey, thick: 7.6}
  - {path: M30 92 Q33 88 39 92 Q49 92 48 98 H34 Q30 97 30 92 Z, fill: grey, join: true}
  - {path: M40 42 Q30 56 32 70 Q35 80 46 79 Q58 77 58 64 Q58 52 56 42 Z, fill: grey, join: true}
  - {ellipse: [54, 63, 9, 14], fill: white, stroke: none, inside: true}
  - {path: M28 44 H40 Q33 62 38 74 Q42 78 50 80 H28 Z, fill: grey-deep, stroke: none, inside: true, texture: true}
  - {path: M41 95.4 V98 M44.6 95.4 V98 M65 87.4 l-0.6 2.6 M68.6 87.4 l-0.6 2.6}
  - {path: M40 52 L45 63 L53 60, fill: grey, thick: 6}
  - {path: M51 57 Q56 53 61 57 Q64 61 62 65 L59.6 63 L58 66 L55.6 63 L52.6 64.6 Z, fill: grey, join: true}
  - {path: M38 43 Q31 36 24 39 Q28 45 36 45 Q28 46 26 53 Q35 53 39 46 Z, fill: side}
  - {path: M37 40 H60 Q60 50 54 56 Q42 52 37 46 Z, fill: side}
  - {path: M45 47 h0.01 M53 51 h0.01 M56 46 h0.01, stroke: white, width: 7, texture: true}
  - {use: wolf-head, at: [55, 25, 83.3]}
