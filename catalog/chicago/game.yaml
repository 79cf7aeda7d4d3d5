chapter: dice
players: {min: 2, max: 5}
age: 8
minutes: 15
theme: antique
emblem: die-tumbling
rules: chicago
pieces: {die: die, token: token}
needs: [pencil]
page:
  setup: [+rounds setup]
  turn: [scoring, +round]
  steps: [throw, keep, limit]
  special: [turn-over, +loser turn-order]
  goes-with: {round: turn-order, loser: [scoring, turn-order]}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 4
    turns: ["5+3+2 = 10", "6+5+3 = 68", "1+1+2 = 202", "1+6+4 = 164"]
  sixes: {rule: turn-over, show: turns, turns: ["6+6+2 (1) 4+1 (1+1) 6 = 260"]}
options:
  rounds: {sets: rules.values.hands, min: 1, max: 1000}
  scoring:
    choices:
      tokens: {rules.values.goal: 0}
      points: {rules.values.goal: 1000, rules.win: highest, extras.scores.sheet.total: true}
extras:
  scores:
    sheet:
      scene: {picture: skyline, size: [190, 174], title: [95, 10.5, 74, 15], table: [6, 97, 178, 72]}
      banner:
        - {at: [9, 53, 172, 14], dice: [1, 2, 3, 4, 5, 6], hue: white}
        - {at: [9, 68, 172, 12], squares: "{worth}", hue: [red, orange, green, purple, blue, yellow]}
      columns: "{throws}"
      total: false
      rows: {repeat: "{scoring, select, points {9} other {{hands}}}"}
pictures:
  skyline:
    - {rect: [0, 0, 190, 100], fill: blue-pale}
    - {path: M0 44 Q50 34 95 42 T190 38 V100 H0 Z, fill: pink-pale, stroke: none}
    - {path: M0 58 Q50 50 95 56 T190 54 V100 H0 Z, fill: yellow-pale, stroke: none}
    - {path: M0 90 V46 H8 V56 H34 V38 H40 V32 H44 V38 H49 V52 H62 V42 H72 V50 H90 V36 L96 28 L102 36 V48 H118 V34 H128 V44 H146 V30 H155 V50 H182 V40 H190 V90 Z, fill: purple-pale, stroke: none} # the far city
    - {use: cloud, at: [52, 29, 15]}
    - {use: cloud, at: [120, 27, 13]}
    - {use: airship, at: [86, 30, 22]}
    - {line: [20.3, 12, 20.3, 2]} # the tower of the 1
    - {line: [26.3, 12, 26.3, 4]}
    - {path: M10.3 90 V34 H13.3 V20 H17.3 V10 H29.3 V24 H33.3 V40 H36.3 V90 Z, fill: red}
    - {path: M19.8 13h2.4v3.2h-2.4z M24.3 13h2.4v3.2h-2.4z M19.8 18.5h2.4v3.2h-2.4z M24.3 18.5h2.4v3.2h-2.4z M19.8 24h2.4v3.2h-2.4z M24.3 24h2.4v3.2h-2.4z M19.8 29.5h2.4v3.2h-2.4z M24.3 29.5h2.4v3.2h-2.4z, fill: yellow, width: 1, fixed: true}
    - {path: M15.3 35h2.4v3.2h-2.4z M19.8 35h2.4v3.2h-2.4z M24.3 35h2.4v3.2h-2.4z M28.8 35h2.4v3.2h-2.4z M15.3 40.5h2.4v3.2h-2.4z M19.8 40.5h2.4v3.2h-2.4z M24.3 40.5h2.4v3.2h-2.4z M28.8 40.5h2.4v3.2h-2.4z, fill: yellow, width: 1, fixed: true}
    - {path: M48 50 V45 L51.5 41 L55 45 V50 Z, fill: brown} # a water tank
    - {rect: [39, 50, 26, 40], fill: orange}
    - {rect: [38, 49, 28, 2], fill: orange-deep}
    - {path: M67.7 90 V47 H72.7 V43 H88.7 V47 H93.7 V90 Z, fill: green, fixed: true}
    - {path: M75.2 45.5h2.4v3.2h-2.4z M79.7 45.5h2.4v3.2h-2.4z M84.2 45.5h2.4v3.2h-2.4z, fill: yellow, width: 1, fixed: true}
    - {path: M96.3 90 V45 L109.3 35 L122.3 45 V90 Z, fill: purple}
    - {circle: [109.3, 45, 4.4], fill: white} # a clock
    - {line: [109.3, 42, 109.3, 45, 111.8, 46]}
    - {path: M125 90 V42 H129 V36 H133 Q138 22 143 36 H147 V42 H151 V90 Z, fill: blue}
    - {path: M132.3 38h2.4v3.2h-2.4z M136.8 38h2.4v3.2h-2.4z M141.3 38h2.4v3.2h-2.4z M132.3 43.5h2.4v3.2h-2.4z M136.8 43.5h2.4v3.2h-2.4z M141.3 43.5h2.4v3.2h-2.4z, fill: yellow, width: 1, fixed: true}
    - {line: [163.2, 18, 163.2, 7]} # the tower of the 6
    - {line: [170.2, 18, 170.2, 7]}
    - {polygon: [152.2, 90, 159.2, 17, 174.2, 17, 181.2, 90], fill: yellow, fixed: true}
    - {path: M159.2 19 L176.2 35 L155.2 52 M174.2 19 L157.2 35 L178.2 52 M149.2 35 H184.2 M149.2 19 H184.2, inside: true, width: 2}
    - {rect: [0, 88, 190, 90], fill: blue} # the lake
    - {rect: [52, 81.5, 26, 8.5], round: 2.5, fill: white}
    - {rect: [52, 87, 26, 1.4], fill: red, stroke: none, inside: true}
    - {path: M54.5 83h4v3h-4z M60.2 83h4v3h-4z M65.9 83h4v3h-4z M71.6 83h4v3h-4z, fill: blue-pale, width: 1}
    - {rect: [79, 81.5, 26, 8.5], round: 2.5, fill: white}
    - {rect: [79, 87, 26, 1.4], fill: red, stroke: none, inside: true}
    - {path: M81.5 83h4v3h-4z M87.2 83h4v3h-4z M92.9 83h4v3h-4z M98.6 83h4v3h-4z, fill: blue-pale, width: 1}
    - {rect: [106, 81.5, 26, 8.5], round: 2.5, fill: white}
    - {rect: [106, 87, 26, 1.4], fill: red, stroke: none, inside: true}
    - {path: M108.5 83h4v3h-4z M114.2 83h4v3h-4z M119.9 83h4v3h-4z M125.6 83h4v3h-4z, fill: blue-pale, width: 1}
    - {rect: [0, 90, 190, 4.5], fill: red-deep} # the bridge
    - {path: M0 90 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 l5 4.5 5 -4.5 , width: 1.6}
    - {path: M0 165 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 V260 H0 Z, fill: blue-deep}
