# The homes are 40 wide on the board, where the road covers them down to y 18.
side: red
shapes:
  - {path: M18 38 V22 L31 26 L18 30, fill: side, mirror: true}
  - {path: M30 97 V33 h8 v5 h7 v-5 h10 v5 h7 v-5 h8 V97 Z, fill: grey}
  - {path: M37 43 H63 V68 L50 75 L37 68 Z, fill: side}
  - {path: M41 97 V87 Q41 78 50 78 Q59 78 59 87 V97 Z, fill: brown}
  - {path: M50 78 V97 M46.5 88 v2 M53.5 88 v2}
  - {path: M4 97 V46 L1 43 V33 h7 v4 h6 v-4 h8 v4 h6 v-4 h7 V43 L32 46 V97 Z, fill: grey-pale, mirror: true}
  - {path: M0 43 H36 V47 H0 Z M0 66 H36 V77 H0 Z, fill: side, inside: true, mirror: true}
