extends: ur
differs-covers: [aim, throw, own-piece, occupied, again, turn-order, safe, finish, end, lost-turn, stacks, officer]
cover: cover-ur-race
rules: ur-race
pieces:
  soldier: {back: null, least: null, spares: null}
  officer: null
needs: null
options:
  rosettes: null
extras:
  race: null
  lessons: null
diagrams:
  enter: {rule: move, turns: 3 hand-b1, crop: a1 d2}
  carry: null
  officer: null
  safe: {rule: differs, position: "W:Wb2:Bd2", turns: 2 b2-d2, forbidden: true, crop: b2 e2, strip: true}
