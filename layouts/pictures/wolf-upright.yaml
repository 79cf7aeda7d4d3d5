side: red
shapes:
  - {path: M40 86 Q22 90 19 74 Q18 64 22 56 Q25 61 28 60 Q33 66 32 72 L40 74 Z, fill: grey-deep}
  - {path: M14 52 H34 L32 65 L27 64 L25 69 L22 66 L14 71 Z, fill: white, inside: true}
  - {path: M56 80 L58 93 M58 54 L67 63 L73 58, fill: grey-deep, thick: 7}
  - {path: M54 92 Q62 89 68 93 Q71 95 70 98 H54 Z M70 57 Q73 51 78 55 Q81 59 80 63 L77.6 61 L76 64 L73.6 61 L71 63 Z, fill: grey-deep, join: true}
  - {path: M42 80 L39 93, fill: grey, thick: 8}
  - {path: M34 92 Q42 89 48 93 Q51 95 50 98 H34 Z, fill: grey, join: true}
  - {path: M39 44 Q31 60 33 74 Q36 86 48 85 Q62 84 62 68 Q61 54 57 44 Z, fill: grey, join: true}
  - {ellipse: [55, 68, 9, 14], fill: white, stroke: none, inside: true}
  - {path: M39 57 L42 69 L49 67, fill: grey, thick: 6}
  - {path: M47 64 Q52 60 57 64 Q60 68 58 72 L55.6 70 L54 73 L51.6 70 L48.6 71.6 Z, fill: grey, join: true}
  - {path: M35 45 Q26 45 22 52 Q31 55 37 48 Z M34 40 H60 Q60 52 53 59 Q41 55 34 47 Z, fill: side}
  - {path: M43 49 h0.01 M52 53 h0.01, stroke: white, width: 4, texture: true}
  - {use: wolf-head, at: [50.8, 25, 80]}
