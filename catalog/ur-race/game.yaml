extends: ur
differs-covers: [aim, throw, own-piece, occupied, again, turn-order, safe, finish, end, lost-turn, stacks, officer]
cover: cover-ur-race
rules: ur-race
pieces:
  soldier: {back: null, least: null, spares: null}
  officer: null
  die: {form: die, pyramid: true, colour: blue, size: 26}
options:
  rosettes: null
extras:
  race: null
diagrams:
  start: {scene: null, area: null}
  enter: {rule: move, turns: 3 hand-b1, crop: a1 d2}
  catch: null
  carry: null
  home: null
  officer: null
  safe: {rule: differs, position: "W:Wb2:Bd2", turns: 2 b2-d2, forbidden: true, crop: b2 e2, strip: true}
