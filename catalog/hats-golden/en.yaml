title: The golden hat
summary: Fetch the golden hat from the middle, and no square is safe from you.
differs:
  - Play as in The hat game, with a golden hat that starts on the sunflower.
  - Catch it and carry it to your house. It is then yours to play, until somebody catches it.
  - It catches even in clearings, yet is safe there. It may catch on the way, then finish the throw in any direction.
  - "{winner, select, gold {Whoever has it at the end wins.} other {It does not count as a prisoner.}}"
rules:
  setup: >-
    Put your {pieces, plural, one {hat} other {# hats}} in the house of your colour.{teams, select, none {{has-duel,
    select, yes { Two players take opposite houses.} other {}}} other {}}{has-gold, select, yes { The golden hat starts
    on the sunflower.} other {}}{has-seats, select, yes { This game is for {seated}.} other {}}
variants:
  win=gold: Whoever has the golden hat at the end wins.
  win=prisoners: Whoever has the most prisoners wins, not counting the golden hat.
labels:
  win: Who wins
  win=gold: Go for gold
  win=prisoners: Big catch
options:
  win: Whether the golden hat or the most prisoners win the game.
tip: End the golden hat's moves in clearings, where nobody can catch it.
captions:
  raid: "A 5: the golden hat catches after two squares, turns back, and catches again after three."
  start: The golden hat waits on the sunflower.
