title: Hats in teams
summary: "Two against two: catch the other team's hats, and rescue your partner's."
differs:
  - Play as in The hat game, two against two.
  - Partners sit opposite each other. They share squares and never catch each other.
  - Bring your partner's captured hat to your house, and it goes back to its own, free.
  - >-
    The game ends when one team has no free hat.{winner, select, prisoners { Partners add up their prisoners.} other {
    The other team wins.}}
tip: Stay a few squares from your partner. Whoever catches one of you is then within reach of the other.
captions:
  home: Red goes in the cage. The green hat that Red had caught is free again.
  cover: With a 3, Green catches the red hat.
tells:
  board: >-
    Partners' hats have the same badge: a sun or a moon.
