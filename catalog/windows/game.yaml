chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 5
minutes: 10
theme: garden
emblem: castle
rules: windows
pieces: {die: die}
needs: [pencil]
page:
  steps: [throw, window, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    picks: calls
    turns: ["6+2+6 @6 1+6+3 6+5+5 = 4", "4+4+1 @4 2+3+5 4+6+6 = 3"]
# The scene is drawn in millimetres.
pictures:
  six-panes:
    - {path: M12 98 V30 C12 -8 88 -8 88 30 V98 Z, fill: yellow}
    - {path: M50 2 V98 M12 38 H88 M12 68 H88, width: 4}
    - {circle: [32, 24, 5.5], fill: ink, stroke: none}
    - {circle: [32, 53, 5.5], fill: ink, stroke: none}
    - {circle: [32, 83, 5.5], fill: ink, stroke: none}
    - {circle: [68, 24, 5.5], fill: ink, stroke: none}
    - {circle: [68, 53, 5.5], fill: ink, stroke: none}
    - {circle: [68, 83, 5.5], fill: ink, stroke: none}
  four-panes:
    - {rect: [10, 18, 80, 80], fill: yellow}
    - {path: M50 18 V98 M10 58 H90, width: 4}
    - {circle: [30, 38, 5.5], fill: ink, stroke: none}
    - {circle: [30, 78, 5.5], fill: ink, stroke: none}
    - {circle: [70, 38, 5.5], fill: ink, stroke: none}
    - {circle: [70, 78, 5.5], fill: ink, stroke: none}
  two-panes:
    - {rect: [10, 34, 80, 64], round: 6, fill: yellow}
    - {path: M50 34 V98, width: 4}
    - {circle: [30, 66, 5.5], fill: ink, stroke: none}
    - {circle: [70, 66, 5.5], fill: ink, stroke: none}
  banner:
    - {path: M6 4 H94 V84 L50 99 L6 84 Z, fill: side}
    - {rect: [13, 30, 74, 52], fill: paper, round: 6}
    - {rect: [0, 0, 100, 7], fill: brown, round: 3}
  village:
    - {rect: [-2, -2, 270, 196], fill: blue-pale, stroke: none}
    - {path: M-2 120 Q70 90 140 116 T268 110 V194 H-2 Z, fill: green}
    - {path: M30 52 V24 H64 V52 Z, fill: pink-pale} # the castle
    - {path: M47 9 V3.5 L57 6 L47 8.5, fill: yellow}
    - {path: M27 25 L47 8 L67 25 Z, fill: blue}
    - {path: M6 52 V30 H22 V52 Z M72 52 V30 H88 V52 Z, fill: pink-pale}
    - {path: M3.5 31 L14 10 L24.5 31 Z M69.5 31 L80 20 L90.5 31 Z, fill: blue}
    - {path: M11.5 41 v-5 q2.5 -4 5 0 v5 Z M77.5 41 v-5 q2.5 -4 5 0 v5 Z, fill: blue-deep}
    - {path: M40 42 V33 Q47 22 54 33 V42 Z, fill: blue-deep}
    - {use: frog, at: [47, 37, 11]}
    - {use: crown, at: [47, 30.5, 6.5]}
    - {path: M6 154 V43 h7 v4 h5.5 v-4 h7 v4 h5.5 v-4 h7 v-1 h18 v1 h7 v4 h5.5 v-4 h7 v4 h5.5 v-4 h7 V154 Z, fill: pink-pale}
    - {path: M66 154 V144 Q75 130 84 144 V154 Z, fill: brown}
    - {path: M75 137 V154 M70.5 139 V154 M79.5 139 V154, stroke: brown-deep}
    - {rect: [95, 46, 78, 108], fill: orange-pale} # the farm
    - {path: M91.5 49 Q96 28 110 25 H158 Q172 28 176.5 49 Q170 46 165 49 Q158 46 152 49 Q146 46 140 49 Q134 46 128 49 Q122 46 116 49 Q110 46 103 49 Q97 46 91.5 49 Z, fill: yellow}
    - {path: M104 35 l-2 8 M112 30 l-1 7 M119 37 l-.5 7 M150 37 l.5 7 M156 30 l1 7 M164 35 l2 8, stroke: orange}
    - {path: M125 44 V36 Q134 23 143 36 V44 Z, fill: brown-deep}
    - {use: sheep, at: [134, 38, 13]}
    - {rect: [152, 137, 18, 17], fill: red}
    - {path: M152 137 L170 154 M170 137 L152 154, stroke: paper, width: 5}
    - {rect: [152, 137, 18, 17]}
    - {path: M226 46 V26 h4 v3 h4 v-3 h4 v3 h4 v-3 h4 V46 Z, fill: grey} # the prison
    - {rect: [180, 48, 80, 106], fill: grey-pale}
    - {rect: [178, 43, 84, 6], fill: grey}
    - {rect: [232, 32, 8, 8], fill: black}
    - {path: M234.7 32 v8 M237.3 32 v8, stroke: paper}
    - {use: bird, at: [190, 37.5, 13]}
    - {use: key, at: [202, 40.7, 10], rotate: 45}
    - {path: M184 51.5 h7 v3.5 h-7 Z M204 97 h7 v3.5 h-7 Z M229 52 h7 v3.5 h-7 Z M249 96 h7 v3.5 h-7 Z, fill: grey, stroke: none}
    - {path: M239 154 V144 Q248 130 257 144 V154 Z, fill: grey-deep}
    - {path: M243.5 139 V154 M248 137 V154 M252.5 139 V154 M239 147 H257, stroke: paper, width: 4}
    - {rect: [-2, 154, 270, 40], fill: green-pale}
    - {use: six-panes, at: [22, 60.5, 19]}
    - {use: banner, at: [22, 80.5, 22], fill: red}
    - {use: cat, at: [22, 73.5, 8.5]}
    - {use: six-panes, at: [47, 60.5, 19]}
    - {use: banner, at: [47, 80.5, 22], fill: blue}
    - {use: rabbit, at: [47, 73.5, 8.5]}
    - {use: six-panes, at: [72, 60.5, 19]}
    - {use: banner, at: [72, 80.5, 22], fill: yellow}
    - {use: pig, at: [72, 73.5, 8.5]}
    - {use: six-panes, at: [22, 103, 19]}
    - {use: banner, at: [22, 123, 22], fill: green}
    - {use: dog, at: [22, 116, 8.5]}
    - {use: six-panes, at: [47, 103, 19]}
    - {use: banner, at: [47, 123, 22], fill: orange}
    - {use: cow, at: [47, 116, 8.5]}
    - {use: six-panes, at: [72, 103, 19]}
    - {use: banner, at: [72, 123, 22], fill: purple}
    - {use: wolf, at: [72, 116, 8.5]}
    - {rect: [26, 140, 36, 10], fill: paper, round: 2}
    - {use: four-panes, at: [109, 60.5, 19]}
    - {use: banner, at: [109, 80.5, 22], fill: red}
    - {use: cat, at: [109, 73.5, 8.5]}
    - {use: four-panes, at: [134, 60.5, 19]}
    - {use: banner, at: [134, 80.5, 22], fill: blue}
    - {use: rabbit, at: [134, 73.5, 8.5]}
    - {use: four-panes, at: [159, 60.5, 19]}
    - {use: banner, at: [159, 80.5, 22], fill: yellow}
    - {use: pig, at: [159, 73.5, 8.5]}
    - {use: four-panes, at: [109, 103, 19]}
    - {use: banner, at: [109, 123, 22], fill: green}
    - {use: dog, at: [109, 116, 8.5]}
    - {use: four-panes, at: [134, 103, 19]}
    - {use: banner, at: [134, 123, 22], fill: orange}
    - {use: cow, at: [134, 116, 8.5]}
    - {use: four-panes, at: [159, 103, 19]}
    - {use: banner, at: [159, 123, 22], fill: purple}
    - {use: wolf, at: [159, 116, 8.5]}
    - {rect: [113, 140, 36, 10], fill: paper, round: 2}
    - {use: two-panes, at: [195, 60.5, 19]}
    - {use: banner, at: [195, 80.5, 22], fill: red}
    - {use: cat, at: [195, 73.5, 8.5]}
    - {use: two-panes, at: [220, 60.5, 19]}
    - {use: banner, at: [220, 80.5, 22], fill: blue}
    - {use: rabbit, at: [220, 73.5, 8.5]}
    - {use: two-panes, at: [245, 60.5, 19]}
    - {use: banner, at: [245, 80.5, 22], fill: yellow}
    - {use: pig, at: [245, 73.5, 8.5]}
    - {use: two-panes, at: [195, 103, 19]}
    - {use: banner, at: [195, 123, 22], fill: green}
    - {use: dog, at: [195, 116, 8.5]}
    - {use: two-panes, at: [220, 103, 19]}
    - {use: banner, at: [220, 123, 22], fill: orange}
    - {use: cow, at: [220, 116, 8.5]}
    - {use: two-panes, at: [245, 103, 19]}
    - {use: banner, at: [245, 123, 22], fill: purple}
    - {use: wolf, at: [245, 116, 8.5]}
    - {rect: [199, 140, 36, 10], fill: paper, round: 2}
    - {path: M38 176 V187, fill: brown, thick: 1.6}
    - {rect: [27, 159, 21, 20], fill: red-pale, round: 2}
    - {rect: [28.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [17, 173, 30], fill: red}
    - {use: cat, at: [17, 166.1, 16.2]}
    - {path: M81 176 V187, fill: brown, thick: 1.6}
    - {rect: [70, 159, 21, 20], fill: blue-pale, round: 2}
    - {rect: [71.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [60, 173, 30], fill: blue}
    - {use: rabbit, at: [60, 166.1, 16.2]}
    - {path: M124 176 V187, fill: brown, thick: 1.6}
    - {rect: [113, 159, 21, 20], fill: yellow-pale, round: 2}
    - {rect: [114.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [103, 173, 30], fill: yellow}
    - {use: pig, at: [103, 166.1, 16.2]}
    - {path: M167 176 V187, fill: brown, thick: 1.6}
    - {rect: [156, 159, 21, 20], fill: green-pale, round: 2}
    - {rect: [157.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [146, 173, 30], fill: green}
    - {use: dog, at: [146, 166.1, 16.2]}
    - {path: M210 176 V187, fill: brown, thick: 1.6}
    - {rect: [199, 159, 21, 20], fill: orange-pale, round: 2}
    - {rect: [200.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [189, 173, 30], fill: orange}
    - {use: cow, at: [189, 166.1, 16.2]}
    - {path: M253 176 V187, fill: brown, thick: 1.6}
    - {rect: [242, 159, 21, 20], fill: purple-pale, round: 2}
    - {rect: [243.5, 164.5, 18, 13], fill: paper, round: 1}
    - {use: pal-waving, at: [232, 173, 30], fill: purple}
    - {use: wolf, at: [232, 166.1, 16.2]}
extras:
  village:
    mat:
      size: [266, 192]
      players: 6
      scene: village
      title: [170, 12, 176, 15]
      parts:
        - {at: [10, 137.5, 14.5, 14.5], dice: 6, hue: white}
        - {at: [28, 140.5, 32, 9], text: "{castle}"}
        - {at: [97, 137.5, 14.5, 14.5], dice: 4, hue: white}
        - {at: [115, 140.5, 32, 9], text: "{farm}"}
        - {at: [183, 137.5, 14.5, 14.5], dice: 2, hue: white}
        - {at: [201, 140.5, 32, 9], text: "{prison}"}
        - {at: [28, 159.5, 19, 4.6], text: "{lit}", hue: white}
        - {at: [71, 159.5, 19, 4.6], text: "{lit}", hue: white}
        - {at: [114, 159.5, 19, 4.6], text: "{lit}", hue: white}
        - {at: [157, 159.5, 19, 4.6], text: "{lit}", hue: white}
        - {at: [200, 159.5, 19, 4.6], text: "{lit}", hue: white}
        - {at: [243, 159.5, 19, 4.6], text: "{lit}", hue: white}
