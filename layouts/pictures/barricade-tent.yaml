side: yellow
shapes:
  - {path: M14 48 H86 Q86 76 92 97 H8 Q14 76 14 48 Z, fill: side}
  - {path: M26 48 H38 L36 97 H22 Z M62 48 H74 L78 97 H64 Z, fill: side-pale, stroke: none, inside: true}
  - {path: M14 45 V28 L25 31.5 L14 35, fill: orange, mirror: true}
  - {path: M9 45 Q38 38 50 20 Q62 38 91 45 Z, fill: side}
  - {path: M50 20 Q42 38 25 46 H42 Z, fill: orange, inside: true, mirror: true}
  - {path: M9 45 H91 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 q-5.1 9 -10.25 0 Z, fill: white}
