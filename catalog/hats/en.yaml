title: The hat game
aliases: [Hats, Coppit, Trap the cap]
summary: Pop your hat over the others and dash home with them, before somebody pops one over you.
rules:
  own-piece: Pick one of {shared, select, yes {your team's} other {your}} free hats (not a prisoner).
  move: >-
    Go as many squares as you threw, any way, without turning back. You may jump over hats. Leaving your refuge is
    one step.
  refuge: >-
    {returns, select, yes {You need a rival prisoner to step back into your refuge, but no exact throw. Rivals stay
    there for good. {teams, select, none {Your own hats in the pile go free} other {Your team's hats go free, each to
    its own refuge}}.} other {A hat that has left its refuge never goes back. Its prisoners travel with it to the end.}}
  rest: >-
    A clearing with an umbrella counts as one square. It has room for only
    {room, plural, one {one hat or pile} other {# hats or piles}}, and nobody is caught there.
  leftover: Once home, you may use all the rest of your throw to bring one hat out.
leads:
  leftover: Steps left over?
  must-move: No passing.
tells:
  board: >-
    The houses are the refuges{returns, select, yes {: prisoners brought home go in the cage} other {}}.
    The sunflower is an ordinary square.
notes:
  comeback: >-
    {winner, select, prisoners {You can win even with no free hat left: the prisoners in your refuge still count.} other
    {}}
variants:
  ending=offensive: The {teams, select, none {player} other {team}} with the most prisoners at the end wins.
  ending=defensive: Prisoners do not count. The last {teams, select, none {player} other {team}} with a free hat wins.
labels:
  ending: Who wins
  ending=offensive: Attacking game
  ending=defensive: Defensive game
options:
  ending: In the attacking game the most prisoners win; in the defensive game, the last free hat.
  seats: Each player's colour, in playing order, such as “green yellow blue red”.
tip: Lurk in a clearing near home, then pounce!
captions:
  cover: With a 3, Green catches the blue hat.
  home: Home with Blue! The green hat below goes free.
