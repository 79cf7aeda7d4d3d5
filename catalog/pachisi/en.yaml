title: Pachisi
summary: Race four pawns round the cross, send your rivals back to camp, and block the road behind you.
notes:
  start: "A start square is not safe: whoever comes out catches an enemy who stands there."
options:
  colours: "With `2`, two players have two colours each: A and C against B and D. Your eight pawns play as one colour, but keep their own starts and lanes."
  seats: Each player's colour or letter, in playing order, such as `B C D A`.
captions:
  start: Ready to start, with four players.
  pair: Red cannot get past the pair on 2.
  home: A 3 takes red from 38 to A2.
