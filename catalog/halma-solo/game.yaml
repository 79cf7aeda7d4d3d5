extends: halma
differs-covers: [aim, turn-order, jump, end]
emblem: squirrel-hopping
players: {min: 1, max: 1}
minutes: 15
rules: halma-solo
sides:
  - {name: red, symbol: circle, picture: squirrel-hopping, faces: {pawn: face-squirrel}}
needs: [pencil]
options: null
extras:
  moves:
    mat:
      size: [182, 226]
      card: true
      parts:
        - {at: [4, 3, 174, 6], text: "{tick}"}
        - {at: [2, 12, 178, 178], squares: 1..100, columns: 10, hue: [green, blue]}
        - {at: [3, 193, 56, 30], panel: box, hue: yellow}
        - {at: [6, 196, 24, 24], picture: squirrel-hopping}
        - {at: [31, 204, 24, 8], text: "1–50"}
        - {at: [63, 193, 56, 30], panel: box, hue: blue}
        - {at: [66, 196, 24, 24], picture: frog-leaping}
        - {at: [91, 204, 24, 8], text: "51–70"}
        - {at: [123, 193, 56, 30], panel: box, hue: green}
        - {at: [126, 196, 24, 24], picture: snail}
        - {at: [151, 204, 24, 8], text: "71–100"}
  records:
    sheet:
      total: false
      banner:
        - {at: [112, 0, 64, 8], text: "{move-count}"}
      columns: "{date}"
      rows: {repeat: 8, label: "{attempt} {n}"}
diagrams:
  setup: {players: 1}
  setup-three: null
  step: {options: null}
  chain: {position: "R:Rl6,i5,k6,h6", options: null}
