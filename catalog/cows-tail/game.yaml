chapter: dice
players: {min: 2, max: 4, more: true, solo: true}
age: 4
minutes: 10
theme: garden
emblem: tail-head
cover: cover-cows-tail
compact-scale: 67
rules: {extends: cows-tail, stock: {match: null, bow: "partial ? 0 : 6 * players"}}
pieces:
  die: die
  bow:
    form: card
    size: 48
    spares: 0
    sets: [tail-head, tail-head-sailor, tail-head-nightcap, tail-head-explorer]
    looks: [
      bow-farm-1, bow-farm-2, bow-farm-3, bow-farm-4, bow-farm-5, bow-farm-6,
      bow-sea-1, bow-sea-2, bow-sea-3, bow-sea-4, bow-sea-5, bow-sea-6,
      bow-night-1, bow-night-2, bow-night-3, bow-night-4, bow-night-5, bow-night-6,
      bow-jungle-1, bow-jungle-2, bow-jungle-3, bow-jungle-4, bow-jungle-5, bow-jungle-6]
page:
  steps: [throw, row]
diagrams:
  card: {rule: setup, mat: tail, scene: ready, area: [0, 0, 192, 128]}
  example: {rule: row, mat: tail, scene: find-the-riders, area: [0, 0, 192, 62]}
  won: {rule: end, mat: tail, scene: six-bows, area: [0, 0, 192, 208]}
  one-by-one: {rule: variants, mat: tail, scene: four-buttons, area: [0, 0, 192, 62], when: partial=no}
options:
  partial:
    choices:
      "no": {rules.values.partial: false}
      "yes":
        rules.values.partial: true
        needs: [covers]
        diagrams.card.scene: tail-mat-farm
        diagrams.card.area: [0, 0, 192, 208]
        diagrams.example.scene: four-buttons
        diagrams.won: null
extras:
  tail:
    mat:
      size: [192, 262]
      per-player: true
      scene: [tail-mat-farm, tail-mat-sea, tail-mat-night, tail-mat-jungle]
      title: [96, 254, 66, 10]
pictures:
  # The mats, in millimetres.
  tail-mat-farm:
    - {rect: [-2, -2, 196, 266], fill: blue-pale, stroke: none}
    - {use: tail-sun, at: [173, 17, 27]}
    - {use: tail-cloud, at: [143, 13, 24], fill: paper}
    - {use: tail-cloud, at: [100, 138, 30], fill: paper}
    - {path: M-2 176 Q30 160 74 172 T150 186 T194 178 V264 H-2 Z, fill: yellow, stroke: none}
    - {path: M-2 184 Q34 168 74 180 M-2 192 Q34 176 74 188, stroke: yellow-pale, width: 6, texture: true}
    - {path: M-2 204 Q40 192 96 198 T194 192 V264 H-2 Z, fill: green, stroke: none}
    - {use: barricade-oak, at: [134, 201, 22], fill: green}
    - {use: farm, at: [166, 202, 34]}
    - {path: M-2 222 Q50 210 110 217 T194 214 V264 H-2 Z, fill: green-pale, stroke: none}
    - {path: M-2 211 L40 207 M-2 218 L40 214, fill: brown-pale, thick: 2.4}
    - {path: M7 206 v17 M19 205 v17 M31 204 v17, fill: brown, thick: 2.8}
    - {path: M156 216 Q150 232 128 240 T110 264 H150 Q146 250 162 240 T168 216 Z, fill: yellow-pale, stroke: none}
    - {ellipse: [78, 245, 52, 4.4], fill: green, stroke: none, texture: true}
    - {path: M12 229.6 l1.2 2.4 M14 228.6 v3.4 M16 229.6 l-1.2 2.4 M132 223.6 l1.2 2.4 M134 222.6 v3.4 M136 223.6 l-1.2 2.4 M180 225.6 l1.2 2.4 M182 224.6 v3.4 M184 225.6 l-1.2 2.4 M38 253.6 l1.2 2.4 M40 252.6 v3.4 M42 253.6 l-1.2 2.4 M156 253.6 l1.2 2.4 M158 252.6 v3.4 M160 253.6 l-1.2 2.4 M126 247.6 l1.2 2.4 M128 246.6 v3.4 M130 247.6 l-1.2 2.4, stroke: green-deep, texture: true}
    # The six places, the cow, her tail and its riders.
    - {use: tail-puff, at: [151.1, 160.8, 57], fill: red, fixed: true}
    - {use: tail-puff, at: [153, 93.5, 57], fill: orange, fixed: true}
    - {use: tail-puff, at: [98.5, 92.3, 57], fill: yellow, fixed: true}
    - {use: tail-puff, at: [40.9, 95.2, 57], fill: green, fixed: true}
    - {use: tail-puff, at: [39.6, 33.2, 57], fill: blue, fixed: true}
    - {use: tail-puff, at: [97, 33.2, 57], fill: purple, fixed: true}
    - {use: tail-cow-standing, at: [72, 197, 108], fill: black}
    - {use: tail-bell, at: [43.9, 193.8, 40.5], fill: red}
    - {use: tail-head, at: [41.8, 159.2, 78.1], rotate: -6}
    - {path: M118.9 185.5 C121.9 182.6 124.4 179.1 127.9 176.8 C131.3 174.5 135.2 173.3 139.1 172 C143.2 170.7 147.5 170.1 151.7 169.1 C156 168.1 160.6 167.5 164.7 165.8 C169.1 164.1 173.7 162.3 177.2 159.1 C180.8 155.9 183.4 151.6 185.3 147.2 C187.2 142.9 188 138.1 188.3 133.4 C188.7 128.7 188.6 123.9 187.4 119.4 C186.1 114.8 184.3 109.9 181 106.4 C177.7 102.8 173 100.7 168.4 99.2 C164 97.7 159.2 97.7 154.6 97.6 C150.1 97.4 145.7 98 141.2 98.3 C136.9 98.7 132.6 99.4 128.2 99.7 C123.9 100 119.7 100.2 115.4 100.1 C111.1 100 106.9 99.6 102.6 99.1 C98.3 98.6 94.1 97.7 89.9 96.9 C85.6 96.2 81.3 95.1 77 94.4 C72.6 93.7 68.2 93.1 63.8 92.8 C59.4 92.4 55 92.4 50.6 92.3 C46.2 92.3 41.9 92.6 37.5 92.5 C33.4 92.4 29.1 92.9 25.1 91.9 C21.3 90.9 17.4 89.4 14.7 86.6 C12 83.8 10.9 79.7 10 76 C9 72.1 8.7 67.9 9 63.9 C9.4 60 9.8 55.8 11.9 52.5 C14 49.3 17.4 46.9 21 45.3 C24.7 43.7 29 43.7 33 43.2 C37.3 42.7 41.6 42.7 45.9 42.4 C50.2 42.2 54.6 42 59 41.6 C63.4 41.3 67.7 40.8 72.1 40.2 C76.4 39.6 80.7 38.7 85 38.1 C89.2 37.6 93.5 36.9 97.7 36.7 C101.9 36.5 106.1 36.5 110.3 37.1 C114.3 37.8 118.3 39.1 122.1 40.8 C126.1 42.5 129.5 45.5 133.5 47.2 C136.3 48.4 139.5 48.6 142.4 49.4 L143.6 44.6 C140.8 44 138 43.8 135.4 42.7 C131.4 41 128.1 38 124.1 36.3 C119.9 34.5 115.6 33 111.1 32.3 C106.6 31.5 102.1 31.5 97.6 31.7 C93.1 31.8 88.7 32.6 84.3 33.1 C80 33.7 75.7 34.6 71.4 35.1 C67.2 35.7 62.8 36.2 58.5 36.5 C54.2 36.9 49.9 37 45.6 37.3 C41.2 37.5 36.8 37.5 32.4 38 C27.8 38.6 23 38.6 18.8 40.5 C14.4 42.6 10.1 45.6 7.5 49.6 C4.9 53.6 4.2 58.7 3.7 63.4 C3.3 68 3.6 72.8 4.8 77.3 C6 81.9 7.5 86.9 10.8 90.3 C14.1 93.9 19 95.8 23.7 97.1 C28.1 98.4 32.8 97.9 37.4 98 C41.8 98.1 46.2 97.8 50.5 97.9 C54.8 97.9 59.1 98 63.4 98.3 C67.6 98.7 71.9 99.3 76.1 100 C80.4 100.7 84.6 101.7 88.9 102.5 C93.2 103.3 97.5 104.2 101.9 104.7 C106.3 105.3 110.8 105.7 115.2 105.8 C119.7 105.9 124.1 105.7 128.6 105.5 C133 105.2 137.3 104.5 141.7 104.1 C145.9 103.8 150.2 103.3 154.4 103.4 C158.5 103.5 162.7 103.6 166.6 104.8 C170.3 105.9 174.1 107.6 176.7 110.4 C179.3 113.3 180.6 117.2 181.6 120.9 C182.5 124.8 182.6 128.9 182.3 132.9 C182 137 181.3 141.1 179.7 144.8 C178.2 148.4 176 151.9 173.1 154.5 C170.1 157.1 166.3 158.6 162.5 160 C158.6 161.4 154.4 161.9 150.2 162.7 C145.9 163.6 141.5 164.1 137.2 165.2 C132.7 166.3 128.1 167.5 123.9 169.5 C119.7 171.3 116 174.2 112.1 176.5, fill: white, width: 3}
    - {path: M115.8 174.3 A9.4 5.9 -29 0 0 132.3 165.2 A9.4 5.9 -29 0 0 115.8 174.3 Z M134.7 173 A4.5 3.7 -16 0 0 143.4 170.5 A4.5 3.7 -16 0 0 134.7 173 Z M143.5 164.5 A6.9 4.3 -13 0 0 157.1 161.5 A6.9 4.3 -13 0 0 143.5 164.5 Z M182.8 152.5 A5.9 3.5 -67 0 0 187.4 141.7 A5.9 3.5 -67 0 0 182.8 152.5 Z M180.7 114.3 A5.5 3.8 -133 0 0 173.1 106.2 A5.5 3.8 -133 0 0 180.7 114.3 Z M146.6 98.1 A5.3 3.1 175 0 0 135.9 99 A5.3 3.1 175 0 0 146.6 98.1 Z M106.7 105.1 A4.8 3.3 -173 0 0 97.2 103.9 A4.8 3.3 -173 0 0 106.7 105.1 Z M69.4 93.4 A5.6 4 -175 0 0 58.3 92.5 A5.6 4 -175 0 0 69.4 93.4 Z M29.6 98.5 A6.1 3.4 -165 0 0 17.8 95.3 A6.1 3.4 -165 0 0 29.6 98.5 Z M8.4 68.4 A4.5 3 -85 0 0 9.2 59.4 A4.5 3 -85 0 0 8.4 68.4 Z M29.2 38.6 A3.2 2.6 -7 0 0 35.6 37.8 A3.2 2.6 -7 0 0 29.2 38.6 Z M67.8 40.5 A4.4 2.9 -8 0 0 76.4 39.4 A4.4 2.9 -8 0 0 67.8 40.5 Z M107.1 31.8 A4 3.5 10 0 0 115 33.1 A4 3.5 10 0 0 107.1 31.8 Z, fill: black, stroke: none, inside: true}
    - {use: tail-tuft, at: [161.8, 51.5, 48.9], fill: brown, rotate: 13.4, fixed: true}
    - {use: rider-cat, at: [150.3, 157.3, 43.5], rotate: -11.6, fixed: true}
    - {use: tail-tag-1, at: [157.6, 177.8, 12], rotate: -11.6}
    - {use: rider-hen, at: [141.6, 88.1, 22.4], fill: orange, rotate: -0.3, flip: true, fixed: true}
    - {use: rider-hen, at: [164.6, 88, 22.4], fill: brown-pale, rotate: -0.3, flip: true, fixed: true}
    - {use: tail-tag-2, at: [153.1, 110.1, 12], rotate: -0.3}
    - {use: rider-piglet, at: [100.7, 78.4, 19], rotate: 14.2, fixed: true}
    - {use: rider-piglet, at: [87.4, 88.1, 19], rotate: 5.2, fixed: true}
    - {use: rider-piglet, at: [110.3, 91.8, 19], rotate: 13.2, flip: true, fixed: true}
    - {use: tail-tag-3, at: [95.8, 109, 12], rotate: 9.2}
    - {use: rider-mouse, at: [30.4, 83.7, 20], rotate: -5.6, fixed: true}
    - {use: rider-mouse, at: [51.2, 83.5, 20], rotate: 4.4, flip: true, fixed: true}
    - {use: rider-mouse-hanging, at: [27, 105.3, 20.7], rotate: -0.6, fixed: true}
    - {use: rider-mouse-hanging, at: [55, 105, 20.7], rotate: -0.6, flip: true, fixed: true}
    - {use: tail-tag-4, at: [41, 105.6, 12], rotate: -0.6}
    - {use: rider-chick, at: [24.2, 30.8, 15.4], rotate: -8.2, fixed: true}
    - {use: rider-chick, at: [39.4, 31, 15.4], rotate: -3.2, fixed: true}
    - {use: rider-chick, at: [54.6, 29.1, 15.4], rotate: 1.8, flip: true, fixed: true}
    - {use: rider-chick, at: [31.1, 17.8, 15.4], rotate: -13.2, fixed: true}
    - {use: rider-chick, at: [46.3, 17, 15.4], rotate: 6.8, flip: true, fixed: true}
    - {use: tail-tag-5, at: [40.5, 49.7, 12], rotate: -3.2}
    - {use: rider-bee, at: [81.5, 25.1, 15], rotate: -13.2, fixed: true}
    - {use: rider-bee, at: [96.2, 20.2, 15], rotate: 0.8, fixed: true}
    - {use: rider-bee, at: [111.4, 23.4, 15], rotate: 6.8, fixed: true}
    - {use: rider-bee, at: [82.5, 44, 15], rotate: 4.8, fixed: true}
    - {use: rider-bee, at: [97.8, 48.2, 15], rotate: -7.2, fixed: true}
    - {use: rider-bee, at: [112.5, 42.4, 15], rotate: -13.2, fixed: true}
    - {use: tail-tag-6, at: [97, 34.2, 12], rotate: -3.2}
    - {use: tractor-red, at: [145, 232, 25]}
    - {use: sunflower, at: [183, 238, 36]}
    - {use: sunflower, at: [170, 246, 27]}
    - {use: corn-and-poppies, at: [10, 247, 26]}
    - {use: daisies, at: [28, 253, 16]}
  tail-mat-sea:
    - {rect: [-2, -2, 196, 110], fill: yellow-pale, stroke: none}
    - {use: tail-sun, at: [96, 20, 28]}
    - {use: tail-cloud, at: [172, 8, 24], fill: paper}
    - {use: harbour-light, at: [162, 84, 26]}
    - {rect: [-2, 94, 196, 170], fill: blue, stroke: none}
    - {path: M-8 106 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 q8 6 16 0 V264 H-8 Z, fill: blue-pale, stroke: none}
    - {use: dinghy, at: [139, 92, 15]}
    - {path: M-2 240 Q30 230 70 240 T140 238 T194 232 V264 H-2 Z, fill: yellow, stroke: none}
    - {path: M126 172 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M132 180 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M174 180 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M68 176 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M164 172 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M123 116 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M137.8 173 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M170.8 187 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M72.8 181 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M128.8 113 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M14.8 122 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: paper, stroke: blue}
    # The six places, the cow, her tail and its riders.
    - {use: tail-bubble, at: [149.8, 40.5, 57], fill: red, fixed: true}
    - {use: tail-bubble, at: [151.4, 144.5, 57], fill: orange, fixed: true}
    - {use: tail-bubble, at: [97.2, 145, 57], fill: yellow, fixed: true}
    - {use: tail-bubble, at: [40.9, 149, 57], fill: green, fixed: true}
    - {use: tail-bubble, at: [41.3, 204.7, 57], fill: blue, fixed: true}
    - {use: tail-bubble, at: [97, 205.6, 57], fill: purple, fixed: true}
    - {use: tail-flank, at: [66, 74, 96], fill: orange}
    - {use: tail-bell, at: [41, 71.1, 36], fill: blue}
    - {use: tail-head-sailor, at: [39.1, 40.4, 72.6], rotate: -6}
    - {path: M108.3 65.6 C111.4 62.8 114 59.3 117.5 57.1 C121 55 124.9 53.8 128.8 52.7 C132.8 51.5 137 51.1 141.2 50.5 C145.4 50 149.6 49.6 153.8 49.5 C157.8 49.5 162 49.3 165.9 50.5 C169.5 51.6 173.2 53.5 175.8 56.3 C178.5 59.1 180.2 62.8 181.4 66.5 C182.6 70.4 183 74.5 183 78.5 C182.9 82.8 181.5 86.9 180.9 91.1 C180.3 95.6 179.1 100.1 179.2 104.6 C179.4 109.1 180.9 113.5 181.8 117.9 C182.5 122 184.4 125.9 184.1 130 C183.9 133.8 182.7 137.8 180.3 140.6 C177.9 143.5 174 145.1 170.4 146.3 C166.4 147.6 162.2 147.6 158.1 148.1 C153.8 148.6 149.4 148.9 145.1 149.3 C140.8 149.8 136.5 150.3 132.2 150.8 C127.9 151.2 123.6 151.6 119.2 151.8 C115 152 110.7 152.1 106.4 151.9 C102.2 151.7 97.9 151.3 93.7 150.8 C89.4 150.3 85.2 149.4 80.9 148.8 C76.5 148.2 72.1 147.6 67.7 147.2 C63.3 146.9 58.8 146.9 54.4 146.9 C50 146.9 45.6 147.1 41.2 147.3 C36.8 147.5 32.2 147.3 27.8 148.3 C23.2 149.4 18.1 150.4 14.5 153.5 C10.8 156.6 8.6 161.3 7 165.9 C5.4 170.2 5.2 175 5 179.6 C4.9 184.2 4.7 189 5.9 193.5 C7.1 198.1 8.6 203.1 12 206.5 C15.3 209.9 20.3 211.4 24.9 212.8 C29.2 214 33.9 213.9 38.4 214.2 C42.9 214.4 47.3 214.5 51.7 214.4 C56.1 214.3 60.5 214.2 64.9 213.7 C69.3 213.3 73.7 212.6 78 211.9 C82.3 211.2 86.5 210.2 90.8 209.7 C95.1 209.3 99.3 208.9 103.6 208.9 C107.9 209 112.1 209.6 116.4 210.1 C120.9 210.5 125.3 211.9 129.8 211.5 C133.2 211.3 136.4 209.4 139.8 208.3 L138.2 203.7 C135.3 204.7 132.5 206.4 129.4 206.7 C125.2 206.9 121.1 205.6 116.9 205.2 C112.5 204.7 108.1 204.1 103.7 204 C99.2 203.9 94.7 204.3 90.3 204.8 C85.9 205.3 81.6 206.3 77.3 206.9 C73 207.6 68.8 208.3 64.5 208.7 C60.2 209.1 55.9 209.3 51.6 209.3 C47.3 209.4 43 209.3 38.7 209 C34.6 208.8 30.3 208.9 26.3 207.8 C22.5 206.8 18.4 205.6 15.7 202.8 C13 200.1 11.9 196 11 192.2 C10 188.2 10.1 184 10.3 179.8 C10.5 175.7 10.7 171.5 12 167.6 C13.3 164 14.9 160 17.9 157.6 C20.9 155.1 25.1 154.4 29 153.6 C33.1 152.7 37.3 152.9 41.5 152.7 C45.8 152.5 50.1 152.4 54.4 152.4 C58.7 152.4 63 152.4 67.3 152.7 C71.6 153 75.9 153.7 80.1 154.3 C84.4 154.9 88.7 155.8 93 156.3 C97.4 156.8 101.8 157.3 106.2 157.5 C110.6 157.7 115.1 157.6 119.5 157.4 C123.9 157.3 128.3 156.8 132.7 156.4 C137.1 156 141.4 155.4 145.7 155 C150.1 154.6 154.4 154.3 158.7 153.8 C163.3 153.3 168 153.3 172.3 151.8 C176.9 150.1 181.7 148.1 184.8 144.4 C187.9 140.6 189.4 135.4 189.9 130.5 C190.4 125.9 188.4 121.4 187.6 116.8 C186.8 112.7 185.3 108.6 185.1 104.4 C185 100.2 186.2 96.1 186.8 92 C187.5 87.5 188.9 83.1 189 78.6 C189 73.9 188.6 69.1 187.1 64.7 C185.6 60.1 183.6 55.5 180.2 52.1 C176.9 48.6 172.4 46.1 167.8 44.6 C163.3 43.1 158.5 43.3 153.9 43.2 C149.4 43.1 144.9 43.6 140.5 44 C136 44.4 131.5 44.8 127.1 45.8 C122.6 46.7 118 47.9 113.7 49.7 C109.5 51.4 105.7 54.2 101.7 56.4, fill: white, width: 3}
    - {path: M105.5 54.3 A9.4 5.9 -27 0 0 122.3 45.7 A9.4 5.9 -27 0 0 105.5 54.3 Z M124.4 53.5 A4.5 3.7 -14 0 0 133.1 51.3 A4.5 3.7 -14 0 0 124.4 53.5 Z M133.6 45 A7 4.3 -6 0 0 147.4 43.5 A7 4.3 -6 0 0 133.6 45 Z M171.9 51.9 A5.9 3.5 46 0 0 180.1 60.4 A5.9 3.5 46 0 0 171.9 51.9 Z M187.4 86.4 A5.6 3.8 98 0 0 185.8 97.5 A5.6 3.8 98 0 0 187.4 86.4 Z M184.8 124.7 A5.4 3.1 95 0 0 183.9 135.4 A5.4 3.1 95 0 0 184.8 124.7 Z M163.5 153 A4.8 3.4 173 0 0 153.9 154.2 A4.8 3.4 173 0 0 163.5 153 Z M124.9 151.8 A5.6 4.1 178 0 0 113.6 152.3 A5.6 4.1 178 0 0 124.9 151.8 Z M86.3 154.9 A6.2 3.4 -172 0 0 74 153.2 A6.2 3.4 -172 0 0 86.3 154.9 Z M45.8 147.3 A4.6 3 177 0 0 36.7 147.7 A4.6 3 177 0 0 45.8 147.3 Z M12.9 164.5 A3.3 2.7 109 0 0 10.7 170.7 A3.3 2.7 109 0 0 12.9 164.5 Z M9 203.2 A4.5 3 46 0 0 15.2 209.5 A4.5 3 46 0 0 9 203.2 Z M47.5 209.6 A4.1 3.5 -1 0 0 55.8 209.5 A4.1 3.5 -1 0 0 47.5 209.6 Z M86.4 210 A4.4 3.1 -6 0 0 95.2 209 A4.4 3.1 -6 0 0 86.4 210 Z M125.9 207.1 A3.6 2.5 -4 0 0 133 206.6 A3.6 2.5 -4 0 0 125.9 207.1 Z, fill: orange, stroke: none, inside: true}
    - {use: tail-tuft, at: [157.4, 200, 48.9], fill: orange, rotate: -18.1, fixed: true}
    - {use: rider-octopus, at: [149.5, 35, 36], rotate: -2.7, fixed: true}
    - {use: tail-tag-1, at: [150.7, 58.1, 12], rotate: -2.7}
    - {use: rider-turtle, at: [140.5, 142.1, 24], rotate: -7.3, flip: true, fixed: true}
    - {use: rider-turtle, at: [161.2, 135.6, 24], rotate: 10.7, flip: true, fixed: true}
    - {use: tail-tag-2, at: [152.9, 161.1, 12], rotate: -5.3}
    - {use: beach-crab, at: [99, 129.7, 20], rotate: 11.5, fixed: true}
    - {use: beach-crab, at: [86, 140.9, 20], rotate: 2.5, fixed: true}
    - {use: beach-crab, at: [109.1, 143.5, 20], rotate: 10.5, flip: true, fixed: true}
    - {use: tail-tag-3, at: [95.3, 161.9, 12], rotate: 6.5}
    - {use: rider-seahorse, at: [30.4, 137.9, 21], fill: orange, rotate: -7.3, fixed: true}
    - {use: rider-seahorse, at: [50.4, 137.1, 21], fill: yellow, rotate: 2.7, flip: true, fixed: true}
    - {use: rider-seahorse, at: [26.8, 161.6, 19], fill: red, rotate: 7.7, fixed: true}
    - {use: rider-seahorse, at: [56, 160.4, 19], fill: purple, rotate: -12.3, flip: true, fixed: true}
    - {use: tail-tag-4, at: [41.3, 160, 12], rotate: -2.3}
    - {use: beach-starfish, at: [26.2, 201, 15], rotate: -3, fixed: true}
    - {use: beach-starfish, at: [41.4, 202.5, 15], rotate: 2, fixed: true}
    - {use: beach-starfish, at: [56.6, 202, 15], rotate: 7, flip: true, fixed: true}
    - {use: beach-starfish, at: [34.3, 188.6, 15], rotate: -8, fixed: true}
    - {use: beach-starfish, at: [49.5, 189.2, 15], rotate: 12, flip: true, fixed: true}
    - {use: tail-tag-5, at: [40.7, 221.3, 12], rotate: 2}
    - {use: rider-fish, at: [81.4, 197.6, 15], fill: orange, rotate: -13.6, fixed: true}
    - {use: rider-fish, at: [96.1, 192.6, 15], fill: blue, rotate: 0.4, fixed: true}
    - {use: rider-fish, at: [111.4, 195.7, 15], fill: red, rotate: 6.4, fixed: true}
    - {use: rider-fish, at: [82.6, 216.5, 15], fill: yellow, rotate: 4.4, fixed: true}
    - {use: rider-fish, at: [97.9, 220.6, 15], fill: green, rotate: -7.6, fixed: true}
    - {use: rider-fish, at: [112.6, 214.6, 15], fill: pink, rotate: -13.6, fixed: true}
    - {use: tail-tag-6, at: [97, 206.6, 12], rotate: -3.6}
    - {path: M6 84 Q60 96 124 84 Q121 100 112 109 Q108 109 104 106 q-8 6 -16 0 q-8 6 -16 0 q-8 6 -16 0 q-8 6 -16 0 q-8 6 -16 0 Q20 109 16 109 Q8 100 6 84 Z, fill: red, width: 3.8}
    - {path: M0 94 Q62 106 128 94 V98 Q62 110 0 98 Z, fill: paper, stroke: none, inside: true}
    - {path: M6 84 Q60 96 124 84, fill: brown-pale, thick: 3.6}
    - {circle: [64, 99.6, 7], fill: yellow, fixed: true}
    - {circle: [64, 99.6, 3.5], fill: red}
    - {use: tail-weed, at: [181, 234, 42], fill: green}
    - {use: treasure-chest, at: [152, 243, 26]}
    - {use: tail-coral, at: [170, 249, 22.7], fill: pink}
    - {use: tail-weed, at: [10, 246, 28], fill: green}
    - {use: tail-coral, at: [30, 249, 22.7], fill: red}
    - {use: sand-shell, at: [48, 252, 10]}
    - {use: sand-shell, at: [134, 255, 8]}
  tail-mat-night:
    - {rect: [-2, -2, 196, 266], fill: purple, stroke: none}
    - {path: M-2 122 Q20 108 44 118 Q70 106 96 120 Q130 108 150 122 Q176 110 194 120 V264 H-2 Z, fill: purple-pale, stroke: none}
    - {path: M7.1 10 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M69.1 10 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M87.1 22 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M103.1 8 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M183.1 64 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M23.1 78 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M43.1 90 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M61.1 76 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M29.1 100 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M179.1 100 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M75.1 92 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M185.1 10 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M115.1 24 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z M57.1 104 a0.9 0.9 0 1 0 1.8 0 a0.9 0.9 0 1 0 -1.8 0 Z, fill: yellow-pale, stroke: none}
    - {circle: [143, 108, 17], fill: yellow, fixed: true, width: 3.4}
    - {path: M131 101 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M151 115 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z M149.8 98 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M132.8 117 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: yellow-pale, stroke: none}
    - {path: M134.6 106 q3 3.6 6 0 M145.4 106 q3 3.6 6 0 M138.6 112.6 q4.4 4.6 8.8 0, width: 4}
    - {path: M-2 238 Q30 226 70 238 T140 240 T194 232 V264 H-2 Z, fill: green-deep, stroke: none}
    - {use: mountain-pine, at: [9, 232, 22]}
    - {use: tail-cottage, at: [27, 236, 22], fill: red}
    - {use: tail-cottage, at: [47, 240, 16], fill: blue}
    - {use: tail-cottage, at: [160, 243, 18], fill: orange}
    - {use: mountain-pine, at: [182, 238, 20]}
    - {path: M-2 250 Q40 242 96 250 T194 250 V264 H-2 Z, fill: green, stroke: none}
    # The six places, the cow, her tail and its riders.
    - {use: tail-puff, at: [40.4, 39.2, 57], fill: red, fixed: true}
    - {use: tail-puff, at: [41, 145.8, 57], fill: orange, fixed: true}
    - {use: tail-puff, at: [95.8, 152.8, 57], fill: yellow, fixed: true}
    - {use: tail-puff, at: [152, 152.7, 57], fill: green, fixed: true}
    - {use: tail-puff, at: [150.7, 207.6, 57], fill: blue, fixed: true}
    - {use: tail-puff, at: [95, 207.9, 57], fill: purple, fixed: true}
    - {use: tail-cow-leaping, at: [122, 68, 119.4], fill: pink, rotate: -8, flip: true}
    - {use: tail-bell, at: [143.8, 62.3, 32.3], fill: blue, rotate: -8, flip: true}
    - {use: tail-head-nightcap, at: [141.7, 34.8, 66.5], rotate: -2, flip: true}
    - {path: M91 58.2 C87 56.2 83 54.1 78.9 52.3 C74.7 50.5 70.4 48.9 66.1 47.6 C61.7 46.3 57.3 45.4 52.9 44.6 C48.4 43.8 44 43.1 39.5 42.9 C34.8 42.8 30 42.4 25.5 43.4 C20.8 44.6 15.9 46.2 12.2 49.4 C8.6 52.7 6.1 57.3 4.6 62 C3.2 66.6 3.2 71.6 3.8 76.4 C4.4 80.8 6.9 84.8 8.2 89.1 C9.4 93 11.3 96.8 11.4 100.9 C11.4 104.9 9.4 108.8 8.4 112.7 C7.2 117.1 4.9 121.3 4.7 125.9 C4.4 130.7 4.6 135.9 6.7 140.3 C8.9 144.6 12.8 148.3 17 150.8 C21 153.1 26 153.4 30.5 154.3 C34.8 155.2 39.2 155.4 43.5 156.1 C47.8 156.8 52 157.6 56.3 158.3 C60.6 159.1 64.9 159.9 69.3 160.6 C73.6 161.2 78 161.8 82.4 162.1 C86.8 162.5 91.3 162.7 95.7 162.6 C100.2 162.5 104.6 162.1 109.1 161.6 C113.4 161.1 117.8 160.4 122.1 159.7 C126.4 159 130.7 158.2 135 157.6 C139.2 157 143.5 156.3 147.8 155.9 C152 155.5 156.2 154.9 160.4 155.1 C164.3 155.4 168.6 155.4 172.1 157.3 C175.4 159.2 178 162.5 179.8 166 C181.7 169.5 182.2 173.7 182.7 177.7 C183.2 181.8 183.3 186 182.8 190.1 C182.2 194 181.6 198.2 179.4 201.5 C177.3 204.8 174 207.3 170.5 209 C166.8 210.8 162.6 211 158.5 211.5 C154.3 212 150 212.1 145.8 212.2 C141.5 212.3 137.2 212.3 133 212.1 C128.7 211.8 124.4 211.4 120.2 210.8 C115.9 210.1 111.6 209.2 107.4 208.4 C103 207.7 98.7 206.9 94.4 206.4 C90 205.9 85.6 205.7 81.2 205.6 C76.9 205.5 72.6 206.2 68.4 205.6 C63.3 204.8 58.5 203 53.6 201.7 L52.4 206.3 C57.5 207.7 62.5 209.6 67.7 210.4 C72.1 211 76.6 210.3 81 210.5 C85.3 210.7 89.6 210.8 93.8 211.3 C98.1 211.8 102.3 212.6 106.5 213.4 C110.8 214.1 115.1 215.1 119.4 215.7 C123.8 216.4 128.3 216.9 132.7 217.1 C137.1 217.4 141.5 217.4 145.9 217.3 C150.3 217.2 154.8 217.2 159.2 216.6 C163.8 216 168.6 215.7 172.8 213.7 C177.1 211.5 181.1 208.4 183.8 204.4 C186.4 200.4 187.2 195.5 187.9 190.8 C188.6 186.3 188.5 181.6 188 177 C187.4 172.4 186.7 167.6 184.5 163.5 C182.2 159.2 178.9 155.1 174.7 152.7 C170.6 150.3 165.5 150.1 160.8 149.7 C156.3 149.4 151.8 150.1 147.3 150.5 C142.9 150.9 138.5 151.6 134.2 152.2 C129.9 152.8 125.6 153.6 121.3 154.3 C117 154.9 112.7 155.6 108.5 156.1 C104.2 156.6 99.9 157 95.6 157 C91.4 157.1 87.1 156.9 82.9 156.6 C78.6 156.2 74.3 155.6 70.1 155 C65.8 154.3 61.5 153.5 57.3 152.7 C53 152 48.7 151.1 44.4 150.5 C40.2 149.8 35.8 149.5 31.6 148.7 C27.7 147.9 23.4 147.7 19.9 145.8 C16.6 143.9 13.6 141.1 11.9 137.7 C10.3 134.2 10.1 130.1 10.5 126.3 C10.9 122.1 13 118.3 14.1 114.3 C15.3 109.8 17.3 105.4 17.3 100.8 C17.3 96.2 15.2 91.8 13.9 87.4 C12.7 83.4 10.4 79.7 9.8 75.5 C9.2 71.7 9.3 67.5 10.4 63.8 C11.5 60.2 13.4 56.5 16.3 54 C19.2 51.5 23.1 50.3 26.9 49.5 C30.9 48.6 35.1 49 39.1 49.2 C43.3 49.5 47.5 50.2 51.6 51 C55.8 51.9 59.9 52.9 63.8 54.4 C67.7 55.8 71.5 57.5 75 59.7 C78.6 62 81.7 65.1 85 67.8, fill: white, width: 3}
    - {path: M83.5 63.8 A9.4 5.9 -153 0 0 66.8 55.1 A9.4 5.9 -153 0 0 83.5 63.8 Z M70.2 49.3 A4.5 3.7 -162 0 0 61.7 46.5 A4.5 3.7 -162 0 0 70.2 49.3 Z M58.5 52.1 A7 4.3 -169 0 0 44.9 49.5 A7 4.3 -169 0 0 58.5 52.1 Z M16.8 45.7 A5.9 3.5 139 0 0 8 53.5 A5.9 3.5 139 0 0 16.8 45.7 Z M12 82.1 A5.6 3.8 73 0 0 15.3 92.8 A5.6 3.8 73 0 0 12 82.1 Z M5.3 120.5 A5.4 3.1 94 0 0 4.5 131.3 A5.4 3.1 94 0 0 5.3 120.5 Z M26.9 148 A4.8 3.4 11 0 0 36.3 149.8 A4.8 3.4 11 0 0 26.9 148 Z M63.7 159.5 A5.6 4.1 8 0 0 74.9 161.2 A5.6 4.1 8 0 0 63.7 159.5 Z M102.3 157 A6.2 3.4 -6 0 0 114.6 155.7 A6.2 3.4 -6 0 0 102.3 157 Z M143.2 156.1 A4.6 3 -5 0 0 152.3 155.2 A4.6 3 -5 0 0 143.2 156.1 Z M182.7 160.7 A3.3 2.7 62 0 0 185.8 166.5 A3.3 2.7 62 0 0 182.7 160.7 Z M182 197.9 A4.5 3 123 0 0 177.1 205.3 A4.5 3 123 0 0 182 197.9 Z M150 217 A4.1 3.5 179 0 0 141.8 217.2 A4.1 3.5 179 0 0 150 217 Z M111.7 209.4 A4.4 3.1 -170 0 0 103 207.9 A4.4 3.1 -170 0 0 111.7 209.4 Z M71.2 210.7 A3.6 2.5 -172 0 0 64.2 209.7 A3.6 2.5 -172 0 0 71.2 210.7 Z, fill: pink, stroke: none, inside: true}
    - {use: tail-tuft, at: [34.3, 199.1, 48.9], fill: pink, rotate: 14.8, flip: true, fixed: true}
    - {use: rider-owl, at: [41, 31.8, 33], rotate: 4.2, fixed: true}
    - {use: tail-tag-1, at: [39.2, 55.7, 12], rotate: 4.2}
    - {use: hedgehog-walking, at: [30.3, 139.8, 23], rotate: 8.3, fixed: true}
    - {use: hedgehog-walking, at: [53.1, 143.1, 23], rotate: 8.3, fixed: true}
    - {use: tail-tag-2, at: [38.6, 162.2, 12], rotate: 8.3}
    - {use: rider-bunny, at: [95.6, 143.2, 27], fill: white, rotate: -1.2, fixed: true}
    - {use: rider-bunny, at: [81.3, 148.9, 21], fill: brown-pale, rotate: -7.2, fixed: true}
    - {use: rider-bunny, at: [110.1, 148.3, 21], fill: grey-pale, rotate: 4.8, flip: true, fixed: true}
    - {use: tail-tag-3, at: [96.1, 169.4, 12], rotate: -1.2}
    - {use: rider-bat, at: [140.3, 144, 20], rotate: -8.2, fixed: true}
    - {use: rider-bat, at: [162.3, 142.4, 20], rotate: -0.2, fixed: true}
    - {use: rider-bat, at: [138.1, 162.2, 16.4], rotate: 175.8, fixed: true}
    - {use: rider-bat, at: [167.2, 160.1, 16.4], rotate: 175.8, fixed: true}
    - {use: tail-tag-4, at: [152.8, 163.7, 12], rotate: -4.2}
    - {use: rider-firefly, at: [135.1, 204.7, 14.4], rotate: -2.8, fixed: true}
    - {use: rider-firefly, at: [150.5, 204.6, 14.4], rotate: -2.8, fixed: true}
    - {use: rider-firefly, at: [165.7, 203.2, 14.4], rotate: -2.8, fixed: true}
    - {use: rider-firefly, at: [141.9, 192, 14.4], rotate: -2.8, fixed: true}
    - {use: rider-firefly, at: [157.3, 191.2, 14.4], rotate: -2.8, fixed: true}
    - {use: tail-tag-5, at: [151.5, 224.2, 12], rotate: -2.8}
    - {use: rider-star, at: [81.1, 197.2, 15], rotate: -3.2, fixed: true}
    - {use: rider-star, at: [96.5, 195, 15], rotate: 10.8, fixed: true}
    - {use: rider-star, at: [110.9, 200.8, 15], rotate: 16.8, fixed: true}
    - {use: rider-star, at: [78.9, 216.1, 15], rotate: 14.8, fixed: true}
    - {use: rider-star, at: [93.2, 222.8, 15], rotate: 2.8, fixed: true}
    - {use: rider-star, at: [108.7, 219.7, 15], rotate: -3.2, fixed: true}
    - {use: tail-tag-6, at: [94.9, 208.9, 12], rotate: 6.8}
  tail-mat-jungle:
    - {rect: [-2, -2, 196, 266], fill: green-pale, stroke: none}
    - {path: M-2 -2 H194 V62 Q176 72 160 62 Q140 76 120 64 Q96 78 76 64 Q56 76 36 62 Q16 72 -2 60 Z, fill: green, stroke: none}
    - {path: M30 204 Q60 190 74 164 Q84 146 96 156 Q104 140 116 152 Q130 180 170 204 Z, fill: green-deep, stroke: none}
    - {use: tail-cloud, at: [88, 138, 28], fill: paper}
    - {use: tail-leaf, at: [8, 8, 32], fill: green-pale, rotate: 140}
    - {use: tail-leaf, at: [34, 5, 28], fill: green-pale, rotate: 170}
    - {use: tail-leaf, at: [58, 3, 22], fill: green-pale, rotate: 200}
    - {use: tail-leaf, at: [187, 4, 24], fill: green-pale, rotate: 215}
    - {use: jungle-flower, at: [24, 12, 14]}
    - {path: M-2 200 Q4 184 22 192 Q40 180 56 192 Q80 176 100 190 Q130 170 156 186 Q176 170 194 180 V264 H-2 Z, fill: green, stroke: none}
    - {path: M-2 222 Q50 212 110 218 T194 214 V264 H-2 Z, fill: yellow-pale, stroke: none}
    - {path: M-2 212 Q30 208 56 216 Q70 224 52 234 Q30 244 -2 242 Z, fill: blue, stroke: none}
    - {use: hippo-wading, at: [28, 216, 34]}
    - {ellipse: [116, 245, 52, 4.4], fill: yellow, stroke: none, texture: true}
    # The six places, the cow, her tail and its riders.
    - {use: tail-puff, at: [37.6, 158.7, 57], fill: red, fixed: true}
    - {use: tail-puff, at: [38.7, 92.7, 57], fill: orange, fixed: true}
    - {use: tail-puff, at: [96.4, 91.2, 57], fill: yellow, fixed: true}
    - {use: tail-puff, at: [150.7, 93, 57], fill: green, fixed: true}
    - {use: tail-puff, at: [152.4, 33.1, 57], fill: blue, fixed: true}
    - {use: tail-puff, at: [96, 33.2, 57], fill: purple, fixed: true}
    - {use: tail-cow-trotting, at: [120, 197, 117.4], fill: brown, flip: true}
    - {use: tail-bell, at: [148.1, 193.8, 40.5], fill: green, flip: true}
    - {use: tail-head-explorer, at: [150.2, 159.2, 78.1], rotate: 6, flip: true}
    - {path: M83.9 178.2 C81.2 174.5 78.9 170.5 75.8 167.1 C72.6 163.6 69.3 160.1 65.3 157.5 C61.4 154.9 56.9 153.2 52.5 151.7 C48.2 150.2 43.7 149.6 39.3 148.7 C35.2 147.9 30.9 148 26.9 146.6 C23.2 145.4 19.3 143.8 16.6 141 C13.9 138.2 12.4 134.3 11.3 130.6 C10.1 126.7 9.7 122.5 9.6 118.4 C9.5 114.4 9.7 110.2 10.7 106.3 C11.7 102.5 12.9 98.6 15.4 95.7 C18 92.8 21.7 90.9 25.3 89.8 C29.2 88.5 33.4 88.5 37.4 88.5 C41.6 88.5 45.8 89.1 50 89.8 C54.2 90.4 58.4 91.5 62.6 92.5 C66.8 93.5 71 94.8 75.2 95.9 C79.4 97.1 83.7 98.3 87.9 99.3 C92.2 100.4 96.5 101.3 100.9 102 C105.2 102.8 109.6 103.3 114 103.7 C118.5 104 122.9 104.2 127.4 104.2 C131.7 104.3 136.1 104.2 140.5 104.1 C144.9 104 149.3 103.9 153.7 103.6 C158.2 103.4 162.9 103.6 167.2 102.3 C171.8 101 176.7 99.4 180.2 96 C183.7 92.7 185.4 87.8 186.9 83.2 C188.3 78.8 188.6 74.1 188.7 69.5 C188.7 64.8 188.8 60 187.2 55.6 C185.5 51 183.1 46.4 179.3 43.4 C175.5 40.4 170.4 39.6 165.7 38.6 C161.4 37.7 156.8 37.8 152.3 37.5 C148 37.2 143.7 37.2 139.4 36.9 C135 36.6 130.7 36.3 126.4 35.8 C122.1 35.3 117.8 34.5 113.5 33.9 C109.2 33.3 104.9 32.4 100.5 32.1 C96 31.7 91.6 31.4 87.1 31.7 C82.7 32 78.2 32.7 73.8 33.7 C69.7 34.7 65.9 37.1 61.6 37.8 C57.8 38.4 53.9 37.6 50 37.6 L50 42.4 C54.1 42.5 58.3 43.2 62.4 42.6 C66.8 41.9 70.7 39.5 75 38.5 C79.1 37.5 83.2 36.9 87.4 36.7 C91.6 36.4 95.9 36.7 100.1 37 C104.3 37.4 108.6 38.3 112.8 38.9 C117.1 39.5 121.5 40.3 125.8 40.8 C130.2 41.3 134.6 41.7 139 42 C143.3 42.3 147.7 42.4 152 42.7 C156.2 43 160.5 42.9 164.7 43.7 C168.6 44.5 172.9 45 176 47.5 C179.1 49.8 181 53.6 182.2 57.3 C183.5 61.2 183.4 65.4 183.4 69.4 C183.3 73.5 183 77.7 181.8 81.6 C180.7 85.4 179.3 89.4 176.4 92.2 C173.6 94.9 169.6 96.1 165.8 97.1 C161.7 98.2 157.5 97.9 153.4 98.2 C149.1 98.4 144.7 98.5 140.4 98.6 C136.1 98.7 131.8 98.8 127.5 98.7 C123.1 98.6 118.8 98.4 114.5 98.1 C110.3 97.7 106 97.2 101.8 96.5 C97.6 95.8 93.4 94.8 89.3 93.8 C85 92.8 80.9 91.6 76.7 90.4 C72.4 89.2 68.2 88 63.9 86.9 C59.6 85.8 55.3 84.7 50.9 84 C46.4 83.3 41.9 82.7 37.4 82.7 C32.7 82.7 27.9 82.7 23.5 84.2 C18.9 85.8 14.3 88.1 11 91.7 C7.8 95.3 6.2 100.1 4.9 104.7 C3.7 109.2 3.5 113.9 3.6 118.6 C3.7 123.2 4.1 128 5.5 132.4 C7 137 8.9 141.8 12.2 145.2 C15.6 148.7 20.3 150.7 24.8 152.4 C29 154 33.7 154 38.1 154.9 C42.2 155.8 46.4 156.4 50.3 157.9 C54.1 159.2 58 160.8 61.2 163.3 C64.4 165.7 67.1 168.8 69.2 172.2 C71.4 175.7 72.5 179.9 74.1 183.8, fill: white, width: 3}
    - {path: M75.1 179.5 A9.4 5.9 -127 0 0 63.7 164.5 A9.4 5.9 -127 0 0 75.1 179.5 Z M68.8 160.3 A4.5 3.7 -145 0 0 61.5 155.1 A4.5 3.7 -145 0 0 68.8 160.3 Z M57 159.9 A6.9 4.3 -161 0 0 43.9 155.3 A6.9 4.3 -161 0 0 57 159.9 Z M20.5 145.4 A5.9 3.5 -134 0 0 12.4 136.9 A5.9 3.5 -134 0 0 20.5 145.4 Z M3.7 110.1 A5.5 3.8 -75 0 0 6.6 99.4 A5.5 3.8 -75 0 0 3.7 110.1 Z M32.1 88.3 A5.4 3.1 0 0 0 42.8 88.3 A5.4 3.1 0 0 0 32.1 88.3 Z M72 89.4 A4.8 3.3 15 0 0 81.2 91.9 A4.8 3.3 15 0 0 72 89.4 Z M108.5 103 A5.6 4 5 0 0 119.6 103.9 A5.6 4 5 0 0 108.5 103 Z M147.2 98.8 A6.1 3.4 -4 0 0 159.5 98 A6.1 3.4 -4 0 0 147.2 98.8 Z M185.4 87.5 A4.5 3 -73 0 0 188 78.9 A4.5 3 -73 0 0 185.4 87.5 Z M178.7 49.3 A3.2 2.6 -142 0 0 173.6 45.3 A3.2 2.6 -142 0 0 178.7 49.3 Z M143.7 37.4 A4.4 2.9 -176 0 0 135 36.8 A4.4 2.9 -176 0 0 143.7 37.4 Z M104.1 37.2 A4 3.5 -175 0 0 96.1 36.5 A4 3.5 -175 0 0 104.1 37.2 Z M65.9 37.3 A4.3 3 171 0 0 57.4 38.6 A4.3 3 171 0 0 65.9 37.3 Z, fill: brown, stroke: none, inside: true}
    - {use: tail-tuft, at: [30.7, 39.7, 48.9], fill: brown, rotate: 0.8, flip: true, fixed: true}
    - {use: sloth-hanging, at: [37.6, 164.8, 38], rotate: 9.9, fixed: true}
    - {use: tail-tag-1, at: [40.5, 142, 12], rotate: 9.9}
    - {use: monkey-swinging, at: [28.5, 98.3, 31], rotate: 2, fixed: true}
    - {use: monkey-swinging, at: [48.5, 99, 31], rotate: 2, flip: true, fixed: true}
    - {use: tail-tag-2, at: [39.3, 75.7, 12], rotate: 2}
    - {use: rider-parrot, at: [82.5, 84.6, 22], fill: red, rotate: 11.9, fixed: true}
    - {use: rider-parrot, at: [96.7, 86.8, 24], fill: green, rotate: 11.9, fixed: true}
    - {use: rider-parrot, at: [110.8, 90.6, 22], fill: blue, rotate: 11.9, fixed: true}
    - {use: tail-tag-3, at: [93, 107.5, 12], rotate: 11.9}
    - {use: frog, at: [142.5, 78.3, 15], rotate: -10.2, fixed: true}
    - {use: frog, at: [157.7, 77.7, 15], rotate: 5.8, fixed: true}
    - {use: frog, at: [138.7, 92.5, 16.4], rotate: -4.2, fixed: true}
    - {use: frog, at: [162.7, 91.6, 16.4], rotate: -0.2, fixed: true}
    - {use: tail-tag-4, at: [151.4, 110.2, 12], rotate: -2.2}
    - {use: snail, at: [137.4, 29.1, 15], rotate: -1.9, fixed: true}
    - {use: snail, at: [152.5, 30.9, 15], rotate: 3.1, fixed: true}
    - {use: snail, at: [167.8, 30.7, 15], rotate: 8.1, flip: true, fixed: true}
    - {use: snail, at: [145.7, 16.9, 15], rotate: -6.9, fixed: true}
    - {use: snail, at: [160.9, 17.7, 15], rotate: 13.1, flip: true, fixed: true}
    - {use: tail-tag-5, at: [151.5, 49.7, 12], rotate: 3.1}
    - {use: rider-butterfly, at: [81.5, 23.4, 15], fill: red, rotate: -6.8, fixed: true}
    - {use: rider-butterfly, at: [96.7, 20.2, 15], fill: blue, rotate: 7.2, fixed: true}
    - {use: rider-butterfly, at: [111.5, 25.1, 15], fill: orange, rotate: 13.2, fixed: true}
    - {use: rider-butterfly, at: [80.5, 42.3, 15], fill: green, rotate: 11.2, fixed: true}
    - {use: rider-butterfly, at: [95.1, 48.2, 15], fill: pink, rotate: -0.8, fixed: true}
    - {use: rider-butterfly, at: [110.4, 44, 15], fill: blue, rotate: -6.8, fixed: true}
    - {use: tail-tag-6, at: [95.9, 34.2, 12], rotate: 3.2}
    - {use: tail-leaf, at: [6, 248, 34], fill: green, rotate: 15}
    - {use: tail-leaf, at: [24, 254, 26], fill: green, rotate: 50}
    - {use: jungle-flower, at: [14, 254, 15]}
    - {use: tail-leaf, at: [186, 242, 40], fill: green, rotate: -14}
    - {use: tail-leaf, at: [172, 254, 26], fill: green, rotate: -50}
    - {use: jungle-flower, at: [182, 254, 15]}
  # For the rules, in millimetres too.
  ready:
    - {rect: [-2, -2, 196, 266], fill: brown-pale, stroke: none}
    - {use: tail-mat-farm, at: [28, 28, 44]}
    - {rect: [4.2, 4.2, 88, 118.8], stroke: frame, width: 24}
    - {use: tail-card, at: [124, 22, 31.5], rotate: -5}
    - {use: bow-farm-1, at: [124, 22, 26.4], rotate: -5}
    - {use: tail-card, at: [162, 22, 31.5], rotate: 4}
    - {use: bow-farm-2, at: [162, 22, 26.4], rotate: 4}
    - {use: tail-card, at: [124, 55, 31.5], rotate: 3}
    - {use: bow-farm-3, at: [124, 55, 26.4], rotate: 3}
    - {use: tail-card, at: [162, 55, 31.5], rotate: -4}
    - {use: bow-farm-4, at: [162, 55, 26.4], rotate: -4}
    - {use: tail-card, at: [124, 88, 31.5], rotate: -3}
    - {use: bow-farm-5, at: [124, 88, 26.4], rotate: -3}
    - {use: tail-card, at: [162, 88, 31.5], rotate: 5}
    - {use: bow-farm-6, at: [162, 88, 26.4], rotate: 5}
    - {rect: [134.5, 110.5, 13, 13], round: 2.6, fill: paper, rotate: 14, width: 5}
    - {path: M137.6 113 a1.2 1.2 0 1 0 2.5 0 a1.2 1.2 0 1 0 -2.5 0 Z M143.6 114.5 a1.2 1.2 0 1 0 2.5 0 a1.2 1.2 0 1 0 -2.5 0 Z M139.8 117 a1.2 1.2 0 1 0 2.5 0 a1.2 1.2 0 1 0 -2.5 0 Z M135.9 119.5 a1.2 1.2 0 1 0 2.5 0 a1.2 1.2 0 1 0 -2.5 0 Z M142 121 a1.2 1.2 0 1 0 2.5 0 a1.2 1.2 0 1 0 -2.5 0 Z, fill: ink, stroke: none}
  find-the-riders:
    - {rect: [-2, -2, 196, 266], fill: blue-pale, stroke: none}
    - {rect: [8, 19, 24, 24], round: 4.8, fill: paper, rotate: -10, width: 5}
    - {path: M22.3 23.9 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z M17.7 31 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z M13.1 38.1 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z, fill: ink, stroke: none}
    - {path: M37 31 h9, fill: yellow, thick: 3.4}
    - {polygon: [54, 31, 45, 25, 45, 37], fill: yellow, join: true}
    - {use: tail-puff, at: [87, 31, 57], fill: yellow}
    - {use: tail-length, at: [87, 40, 54], fill: black}
    - {use: rider-piglet, at: [87, 17, 19], rotate: 5, fixed: true}
    - {use: rider-piglet, at: [75.4, 28.7, 19], rotate: -4, fixed: true}
    - {use: rider-piglet, at: [98.6, 28.7, 19], rotate: 4, flip: true, fixed: true}
    - {use: tail-tag-3, at: [87, 48, 12]}
    - {path: M117 31 h9, fill: yellow, thick: 3.4}
    - {polygon: [134, 31, 125, 25, 125, 37], fill: yellow, join: true}
    - {use: tail-card, at: [163, 31, 52.2], rotate: 4}
    - {use: bow-farm-3, at: [163, 31, 43.7], rotate: 4}
  six-bows:
    - {use: tail-mat-farm}
    - {use: tail-card, at: [151.1, 160.8, 52.2], rotate: -11.6}
    - {use: bow-farm-1, at: [151.1, 160.8, 43.7], rotate: -11.6}
    - {use: tail-card, at: [153, 93.5, 52.2], rotate: -0.3}
    - {use: bow-farm-2, at: [153, 93.5, 43.7], rotate: -0.3}
    - {use: tail-card, at: [98.5, 92.3, 52.2], rotate: 9.2}
    - {use: bow-farm-3, at: [98.5, 92.3, 43.7], rotate: 9.2}
    - {use: tail-card, at: [40.9, 95.2, 52.2], rotate: -0.6}
    - {use: bow-farm-4, at: [40.9, 95.2, 43.7], rotate: -0.6}
    - {use: tail-card, at: [39.6, 33.2, 52.2], rotate: -3.2}
    - {use: bow-farm-5, at: [39.6, 33.2, 43.7], rotate: -3.2}
    - {use: tail-card, at: [97, 33.2, 52.2], rotate: -3.2}
    - {use: bow-farm-6, at: [97, 33.2, 43.7], rotate: -3.2}
  four-buttons:
    - {rect: [-2, -2, 196, 266], fill: blue-pale, stroke: none}
    - {rect: [8, 19, 24, 24], round: 4.8, fill: paper, rotate: -10, width: 5}
    - {path: M11 25.9 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z M22.3 23.9 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z M13.1 38.1 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z M24.5 36.1 a2.3 2.3 0 1 0 4.6 0 a2.3 2.3 0 1 0 -4.6 0 Z, fill: ink, stroke: none}
    - {path: M37 31 h9, fill: yellow, thick: 3.4}
    - {polygon: [54, 31, 45, 25, 45, 37], fill: yellow, join: true}
    - {use: tail-puff, at: [86, 31, 57], fill: purple}
    - {use: tail-length, at: [86, 32, 54], fill: black}
    - {use: rider-bee, at: [71, 22, 15], rotate: -10, fixed: true}
    - {use: rider-bee, at: [86, 18, 15], rotate: 4, fixed: true}
    - {use: rider-bee, at: [101, 22, 15], rotate: 10, fixed: true}
    - {use: rider-bee, at: [71, 41, 15], rotate: 8, fixed: true}
    - {use: rider-bee, at: [86, 46, 15], rotate: -4, fixed: true}
    - {use: rider-bee, at: [101, 41, 15], rotate: -10, fixed: true}
    - {use: tail-tag-6, at: [86, 32, 12]}
    - {path: M115 31 h9, fill: yellow, thick: 3.4}
    - {polygon: [132, 31, 123, 25, 123, 37], fill: yellow, join: true}
    - {use: tail-puff, at: [162, 31, 57], fill: purple}
    - {use: tail-length, at: [162, 32, 54], fill: black}
    - {use: rider-bee, at: [147, 22, 15], rotate: -10, fixed: true}
    - {use: rider-bee, at: [162, 18, 15], rotate: 4, fixed: true}
    - {use: rider-bee, at: [177, 22, 15], rotate: 10, fixed: true}
    - {use: rider-bee, at: [147, 41, 15], rotate: 8, fixed: true}
    - {use: rider-bee, at: [162, 46, 15], rotate: -4, fixed: true}
    - {use: rider-bee, at: [177, 41, 15], rotate: -10, fixed: true}
    - {use: tail-tag-6, at: [162, 32, 12]}
    - {use: tail-button, at: [147, 22, 15.6], fill: red}
    - {use: tail-button, at: [162, 18, 15.6], fill: green}
    - {use: tail-button, at: [177, 22, 15.6], fill: blue}
    - {use: tail-button, at: [147, 41, 15.6], fill: orange}
  # The cards: a bow on the tail, and one of its riders jumping off.
  bow-farm-1:
    - {rect: [0, 0, 100, 100], round: 9, fill: red-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: black}
    - {use: tail-swish, at: [50, 32, 83.7], fill: red}
    - {use: tail-bow-1, at: [50, 68, 64]}
    - {use: rider-cat, at: [50, 28, 43.5], rotate: 16, fixed: true}
  bow-farm-2:
    - {rect: [0, 0, 100, 100], round: 9, fill: orange-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: black}
    - {use: tail-swish, at: [50, 32, 83.7], fill: orange}
    - {use: tail-bow-2, at: [50, 68, 64]}
    - {use: rider-hen, at: [50, 28, 40], fill: orange, rotate: -14, fixed: true}
  bow-farm-3:
    - {rect: [0, 0, 100, 100], round: 9, fill: yellow-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: black}
    - {use: tail-swish, at: [50, 32, 83.7], fill: yellow}
    - {use: tail-bow-3, at: [50, 68, 64]}
    - {use: rider-piglet, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-farm-4:
    - {rect: [0, 0, 100, 100], round: 9, fill: green-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: black}
    - {use: tail-swish, at: [50, 28, 83.7], fill: green}
    - {use: tail-bow-4, at: [50, 60, 64]}
    - {use: rider-mouse, at: [50, 24, 36], rotate: -14, fixed: true}
  bow-farm-5:
    - {rect: [0, 0, 100, 100], round: 9, fill: blue-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: black}
    - {use: tail-swish, at: [50, 32, 83.7], fill: blue}
    - {use: tail-bow-5, at: [50, 68, 64]}
    - {use: rider-chick, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-farm-6:
    - {rect: [0, 0, 100, 100], round: 9, fill: purple-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: black}
    - {use: tail-swish, at: [50, 28, 83.7], fill: purple}
    - {use: tail-bow-6, at: [50, 60, 64]}
    - {use: rider-bee, at: [50, 24, 36], rotate: -14, fixed: true}
  bow-sea-1:
    - {rect: [0, 0, 100, 100], round: 9, fill: red-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: orange}
    - {use: tail-swish, at: [50, 32, 83.7], fill: red}
    - {use: tail-bow-1, at: [50, 68, 64]}
    - {use: rider-octopus, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-sea-2:
    - {rect: [0, 0, 100, 100], round: 9, fill: orange-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: orange}
    - {use: tail-swish, at: [50, 32, 83.7], fill: orange}
    - {use: tail-bow-2, at: [50, 68, 64]}
    - {use: rider-turtle, at: [50, 28, 40], rotate: -14, fixed: true}
  bow-sea-3:
    - {rect: [0, 0, 100, 100], round: 9, fill: yellow-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: orange}
    - {use: tail-swish, at: [50, 32, 83.7], fill: yellow}
    - {use: tail-bow-3, at: [50, 68, 64]}
    - {use: beach-crab, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-sea-4:
    - {rect: [0, 0, 100, 100], round: 9, fill: green-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: orange}
    - {use: tail-swish, at: [50, 28, 83.7], fill: green}
    - {use: tail-bow-4, at: [50, 60, 64]}
    - {use: rider-seahorse, at: [50, 24, 36], fill: orange, rotate: -14, fixed: true}
  bow-sea-5:
    - {rect: [0, 0, 100, 100], round: 9, fill: blue-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: orange}
    - {use: tail-swish, at: [50, 32, 83.7], fill: blue}
    - {use: tail-bow-5, at: [50, 68, 64]}
    - {use: beach-starfish, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-sea-6:
    - {rect: [0, 0, 100, 100], round: 9, fill: purple-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: orange}
    - {use: tail-swish, at: [50, 28, 83.7], fill: purple}
    - {use: tail-bow-6, at: [50, 60, 64]}
    - {use: rider-fish, at: [50, 24, 36], fill: orange, rotate: -14, fixed: true}
  bow-night-1:
    - {rect: [0, 0, 100, 100], round: 9, fill: red-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: pink}
    - {use: tail-swish, at: [50, 32, 83.7], fill: red}
    - {use: tail-bow-1, at: [50, 68, 64]}
    - {use: rider-owl, at: [50, 28, 42.6], rotate: 16, fixed: true}
  bow-night-2:
    - {rect: [0, 0, 100, 100], round: 9, fill: orange-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: pink}
    - {use: tail-swish, at: [50, 32, 83.7], fill: orange}
    - {use: tail-bow-2, at: [50, 68, 64]}
    - {use: hedgehog-walking, at: [50, 28, 40], rotate: -14, fixed: true}
  bow-night-3:
    - {rect: [0, 0, 100, 100], round: 9, fill: yellow-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: pink}
    - {use: tail-swish, at: [50, 32, 83.7], fill: yellow}
    - {use: tail-bow-3, at: [50, 68, 64]}
    - {use: rider-bunny, at: [50, 28, 40], fill: white, rotate: 16, fixed: true}
  bow-night-4:
    - {rect: [0, 0, 100, 100], round: 9, fill: green-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: pink}
    - {use: tail-swish, at: [50, 28, 83.7], fill: green}
    - {use: tail-bow-4, at: [50, 60, 64]}
    - {use: rider-bat, at: [50, 24, 36], rotate: -14, fixed: true}
  bow-night-5:
    - {rect: [0, 0, 100, 100], round: 9, fill: blue-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: pink}
    - {use: tail-swish, at: [50, 32, 83.7], fill: blue}
    - {use: tail-bow-5, at: [50, 68, 64]}
    - {use: rider-firefly, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-night-6:
    - {rect: [0, 0, 100, 100], round: 9, fill: purple-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: pink}
    - {use: tail-swish, at: [50, 28, 83.7], fill: purple}
    - {use: tail-bow-6, at: [50, 60, 64]}
    - {use: rider-star, at: [50, 24, 36], rotate: -14, fixed: true}
  bow-jungle-1:
    - {rect: [0, 0, 100, 100], round: 9, fill: red-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 32, 100], fill: brown}
    - {use: tail-swish, at: [50, 73, 83.7], fill: red, rotate: 180}
    - {use: tail-bow-1, at: [50, 34, 64]}
    - {use: sloth-hanging, at: [50, 79, 36], rotate: 16, fixed: true}
  bow-jungle-2:
    - {rect: [0, 0, 100, 100], round: 9, fill: orange-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 32, 100], fill: brown}
    - {use: tail-swish, at: [50, 73, 83.7], fill: orange, rotate: 180}
    - {use: tail-bow-2, at: [50, 34, 64]}
    - {use: monkey-cheering, at: [50, 79, 36], rotate: -14, fixed: true}
  bow-jungle-3:
    - {rect: [0, 0, 100, 100], round: 9, fill: yellow-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: brown}
    - {use: tail-swish, at: [50, 32, 83.7], fill: yellow}
    - {use: tail-bow-3, at: [50, 68, 64]}
    - {use: rider-parrot, at: [50, 28, 40], fill: red, rotate: 16, fixed: true}
  bow-jungle-4:
    - {rect: [0, 0, 100, 100], round: 9, fill: green-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: brown}
    - {use: tail-swish, at: [50, 32, 83.7], fill: green}
    - {use: tail-bow-4, at: [50, 68, 64]}
    - {use: frog, at: [50, 28, 40], rotate: -14, fixed: true}
  bow-jungle-5:
    - {rect: [0, 0, 100, 100], round: 9, fill: blue-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 66, 100], fill: brown}
    - {use: tail-swish, at: [50, 32, 83.7], fill: blue}
    - {use: tail-bow-5, at: [50, 68, 64]}
    - {use: snail, at: [50, 28, 40], rotate: 16, fixed: true}
  bow-jungle-6:
    - {rect: [0, 0, 100, 100], round: 9, fill: purple-pale, stroke: none, fixed: true}
    - {use: tail-length, at: [50, 58, 100], fill: brown}
    - {use: tail-swish, at: [50, 28, 83.7], fill: purple}
    - {use: tail-bow-6, at: [50, 60, 64]}
    - {use: rider-butterfly, at: [50, 24, 36], fill: red, rotate: -14, fixed: true}
