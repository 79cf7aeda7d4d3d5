title: The tower of hats
summary: "Nobody goes home: the piles grow and grow until one hat sits on top of them all."
differs:
  - Play as in The hat game, but nobody goes home.
  - A hat that has left its house never goes back, so the piles keep growing.
  - Prisoners are not counted. The last player with a free hat wins.
tip: >-
  Keep one hat in your house for as long as you can. Nobody can catch it there, and it may pounce on the tower at the
  very end.
