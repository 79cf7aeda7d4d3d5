title: The hat game
aliases: [Hats, Coppit, Trap the cap]
summary: Pop your hat over the others and dash home with them, before somebody pops one over you.
rules:
  own-piece: Pick one of {shared, select, yes {your team's} other {your}} free hats (not a prisoner).
  move: >-
    Go as many squares as you threw, any way you like, without turning back. You may jump over hats. Leaving your house
    is one step.
  refuge: >-
    {returns, select, yes {You need a rival prisoner to step back into your house, but no exact throw. Put rivals in
    your cage for good. {teams, select, none {Your own hats in the pile go free} other {Your team's hats go free, each
    to its own house}}.} other {A hat that has left its house never goes back. Its prisoners travel with it to the
    end.}}
  rest: >-
    A clearing with an umbrella is one square, with room for {room, plural, one {one hat or pile} other {# hats or
    piles}}. Nobody is caught there.
  leftover: Once home, you may use all the rest of your throw to bring one hat out.
  capture: >-
    Land on rival hats and pop yours on top: they are your prisoners. The pile moves as one hat, and can catch or be
    caught. Your own hats may share a square: stand them round its edge.
  aim: >-
    {returns, select, yes {{winner, select, gold {Take your rivals' hats prisoner, and have the golden hat at the end.}
    survivor {Take your rivals' hats prisoner, and be the last {teams, select, none {player} other {team}} with a free
    hat.} other {{teams, select, none {Take more hats prisoner than anyone else} other {With your partner, take more
    hats prisoner than the other team}}, and bring them home.}}} other {Take your rivals' hats prisoner{winner, select,
    survivor {, and be the last {teams, select, none {player} other {team}} with a hat on top} other {, piling them up
    under yours}}.}}
  setup: >-
    Put your {pieces, plural, one {hat} other {# hats}} in the house of your colour.{teams, select, none {{has-duel,
    select, yes { Two players take opposite houses.} other {}}} other {}}{has-gold, select, yes { The golden hat goes on
    its marked square.} other {}}{has-seats, select, yes { This game is for {seated}.} other {}}
  end: >-
    The game ends when only one {teams, select, none {colour} other {team}} has free hats, on the board or in a house.
    {winner, select, survivor {That {teams, select, none {colour} other {team}} wins.} gold {Whoever has the golden hat
    wins, even if still carrying it. If nobody took it, count prisoners.} other {Count the rival hats in your cage and
    in your piles{teams, select, none {} other {, and add your partner's}}.{has-gold, select, yes { The golden hat does
    not count.} other {}} Whoever has the most wins, and a tie is shared.}}
  golden-hat: >-
    Catch it like a rival and carry it to your house. Only then is it one of your hats; whoever catches it next must do
    the same. It catches even on safe squares, yet is safe there itself.
  golden-move: >-
    Only the golden hat may catch on the way, then use the rest of the throw in any direction, even back or into its
    house.
leads:
  leftover: Steps left over?
  must-move: No passing.
  refuge: >-
    {returns, select, yes {Run home.} other {No way back.}}
notes:
  sunflower: "{has-gold, select, yes {} other {The sunflower is an ordinary square.}}"
  comeback: >-
    {winner, select, prisoners {You can win even with no free hat left: the prisoners in your cage still count.} other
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
  home: Blue goes in the cage. The green hat that Blue had caught is free again.
words:
  refuge-far: Its house is too far away for this throw.
