chapter: dice
players: {min: 2, max: 6, more: true}
age: 6
minutes: 5
theme: garden
emblem: crocodile
rules: sixty-six
pieces: {die: die, token: {form: token, picture: frog, colour: yellow, size: 15}}
page:
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    players: 4
    turns: ["6+6+6 = 18", "5+5+5 = 33", "4+5+6 = 48", "4+4+4 = 60", "1+2+3 = 66"]
# The scene is drawn in millimetres.
pictures:
  lily-pad:
    - {path: M50 18 L58 3 A47.5 47.5 0 1 1 42 3 Z, fill: side-pale, width: 2.2}
  crocodile:
    - {path: M60 62 Q84 56 98 70 V88 H56 Z, fill: green, fixed: true}
    - {path: M56 70 L50 62 L46 72 L40 66 L35 75 L28 69 L23 78 L16 72 L12 80 Z, fill: paper}
    - {path: M66 68 L8 78 Q2 88 14 90 H70 Z, fill: green, fixed: true}
    - {path: M54 58 L45 61 L45 51 L36 53 L36 44 L27 46 L27 37 L18 39 L18 29 Z, fill: paper}
    - {path: M60 64 L10 30 Q6 16 18 16 Q24 18 26 22 L54 36 Q56 20 68 22 Q78 24 78 38 Q92 50 88 72 Q80 84 66 72 Z, fill: green, fixed: true}
    - {circle: [67, 34, 7], fill: paper}
    - {circle: [65, 35, 3], fill: ink, stroke: none}
    - {circle: [17, 23, 1.8], fill: ink, stroke: none}
    - {path: M60 64 Q70 66 73 58}
  duckling-afloat:
    - {path: M80 34 L97 42 L80 49 Z, fill: orange}
    - {path: M8 50 Q26 62 46 58 H72 Q86 70 78 84 H24 Q10 74 8 50 Z, fill: yellow, fixed: true}
    - {circle: [63, 39, 21], fill: yellow, join: true, fixed: true}
    - {path: M32 68 Q42 79 56 68}
    - {circle: [69, 35, 3.8], fill: ink, stroke: none}
    - {path: M2 88 q12 8 24 0 q12 8 24 0 q12 8 24 0 q12 8 24 0, stroke: paper}
  swamp:
    - {rect: [-2, -2, 270, 196], fill: yellow-pale, stroke: none}
    - {use: sun, at: [248, 13, 17]}
    - {path: M-2 22 Q20 8 44 22 Q130 30 210 22 Q236 18 268 26 V194 H-2 Z, fill: green, fixed: true}
    - {use: reeds, at: [10, 20, 20]}
    - {use: reeds, at: [226, 22, 16]}
    - {use: parrot-perched, at: [32, 15, 18]}
    - {path: M-2 32 Q60 28 130 30.5 T268 29.5 V194 H-2 Z, fill: blue}
    - {path: M16 45 L43.5 47.2 L71 45 L98.5 42.8 L126 45 L153.5 47.2 L181 45 L208.5 42.8 L236 45 L243.5 47 L249 52.5 L251 60 L249 67.5 L243.5 73 L236 75 L210.2 77.2 L184.5 75 L158.8 72.8 L133 75 L107.2 77.2 L81.5 75 L55.8 72.8 L30 75 L22.5 77 L17 82.5 L15 90 L17 97.5 L22.5 103 L30 105 L55.8 107.2 L81.5 105 L107.2 102.8 L133 105 L158.8 107.2 L184.5 105 L210.2 102.8 L236 105 L243.5 107 L249 112.5 L251 120 L249 127.5 L243.5 133 L236 135 L210.5 137.2 L185 135 L159.5 132.8 L134 135 L108.5 137.2 L83 135 L57.5 132.8 L32 135 L23 137.4 L16.4 144 L14 153 L16.4 162 L23 168.6 L32 171 L70 174 L110 170 L150 168, fill: blue-pale, stroke: none, thick: 6}
    - {path: M20 60 q2 2 4 0 q2 2 4 0 M100 60 q2 2 4 0 q2 2 4 0 M180 59 q2 2 4 0 q2 2 4 0 M70 90 q2 2 4 0 q2 2 4 0 M150 90 q2 2 4 0 q2 2 4 0 M240 89 q2 2 4 0 q2 2 4 0 M16 120 q2 2 4 0 q2 2 4 0 M110 120 q2 2 4 0 q2 2 4 0 M200 120 q2 2 4 0 q2 2 4 0 M96 154 q2 2 4 0 q2 2 4 0 M244 150 q2 2 4 0 q2 2 4 0 M130 185 q2 2 4 0 q2 2 4 0, stroke: paper}
    - {use: fish, at: [60, 60, 12]}
    - {use: water-lily, at: [140, 60, 12]}
    - {use: duckling-afloat, at: [212, 59.5, 12]}
    - {use: water-lily, at: [44, 90, 12]}
    - {use: duckling-afloat, at: [112, 90, 11]}
    - {use: duckling-afloat, at: [124, 90, 11]}
    - {use: fish, at: [196, 90, 12], flip: true}
    - {use: water-lily, at: [70, 120, 12]}
    - {use: fish, at: [156, 120, 12]}
    - {use: water-lily, at: [226, 120, 11]}
    - {use: fish, at: [66, 153, 13], flip: true}
    - {use: fish, at: [50, 156, 9], flip: true}
    - {use: warning, at: [122, 152, 13]}
    - {path: M204 164 L209 154.5 L214 162 L220.5 155.5 L224 164 L231 158.5 L233 167 L240 163.5 L241 172 Z, fill: green-deep} # the crocodile
    - {path: M192 162 Q226 158 244 172 Q254 174 258 158 Q266 186 236 187 H190 Z, fill: green, fixed: true}
    - {path: M208 170 q2 3 4 0 M218 173 q2 3 4 0 M228 172 q2 3 4 0, stroke: green-deep}
    - {path: M166 155 L192 160 V182 L160 182 Q174 170 166 155 Z, fill: red}
    - {path: M148 183 l3 -5 l3 5 l3 -5 l3 5 l3 -5 l3 5 l3 -5 l3 4 l3 -5 l3 4 Z M151 151 l1 6 l4 -4 l2 6 l4 -4 l2 6 l4 -4 l2 6 l4 -3 l2 6 l4 -3 Z, fill: paper}
    - {path: M186 170 Q172 158 147 152 Q143 146 150 145 Q155 144 157 147 L178 152 Q180 144 187 145 Q193 146 194 153 Q206 160 204 176 Q202 189 184 189 H150 Q142 188 145 182 Q176 184 186 170 Z, fill: green, fixed: true}
    - {circle: [186, 152, 4.6], fill: paper}
    - {circle: [184.5, 153, 2], fill: ink}
    - {circle: [151, 148, 0.8], fill: ink}
    - {path: M186 170 Q191 169 192 165, width: 4}
extras:
  path:
    mat:
      size: [266, 192]
      scene: swamp
      title: [130, 13, 160, 15]
      parts:
        - {at: [0, 0, 17.2, 17.2], squares: "0..{limit}", tile: lily-pad, hue: [yellow, green, green, green, green], marked: "{limit}", way: [[16, 45], [43.5, 47.2], [71, 45], [98.5, 42.8], [126, 45], [153.5, 47.2], [181, 45], [208.5, 42.8], [236, 45], [243.5, 47], [249, 52.5], [251, 60], [249, 67.5], [243.5, 73], [236, 75], [210.2, 77.2], [184.5, 75], [158.8, 72.8], [133, 75], [107.2, 77.2], [81.5, 75], [55.8, 72.8], [30, 75], [22.5, 77], [17, 82.5], [15, 90], [17, 97.5], [22.5, 103], [30, 105], [55.8, 107.2], [81.5, 105], [107.2, 102.8], [133, 105], [158.8, 107.2], [184.5, 105], [210.2, 102.8], [236, 105], [243.5, 107], [249, 112.5], [251, 120], [249, 127.5], [243.5, 133], [236, 135], [210.5, 137.2], [185, 135], [159.5, 132.8], [134, 135], [108.5, 137.2], [83, 135], [57.5, 132.8], [32, 135], [23, 137.4], [16.4, 144], [14, 153], [16.4, 162], [23, 168.6], [32, 171], [70, 174], [110, 170], [150, 168]]}
