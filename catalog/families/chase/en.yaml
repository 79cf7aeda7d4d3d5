rules:
  aim: >-
    {returns, select, yes {{winner, select, gold {Catch your rivals' hats, and have the golden hat at the end.} other
    {Catch your rivals' hats and carry them to your refuge, without being caught yourself.}}} other {Catch your rivals'
    hats until they all make one tower, with yours on top.}}
  setup: >-
    Each player puts {pieces, plural, one {a hat} other {# hats}} in the refuge of their colour.{teams, select, none
    {{has-duel, select, yes { Two players take opposite refuges.} other {}}} other {}}{has-gold, select, yes { The
    golden hat goes on {gold-square}.} other {}}
  turn-order: "{turns-by-throw}"
  own-piece: >-
    Move one free hat of your {shared, select, yes {team} other {own}}, from the board or out of the refuge. A hat is
    free unless it is a prisoner.{shared, select, yes { You still get your turn when only your partner has one.} other { A
    player who has none is skipped.}}
  move: >-
    A hat goes exactly as many squares as you threw, in any direction, but never turns back on the way. It may turn off
    at a junction and pass over other hats. Coming out, the square in front of the refuge is the first step.
  capture: >-
    End your move on enemy hats and you catch them all: put yours on top. From now on the pile moves as one hat, and it
    can catch and be caught. Your own hats just stand side by side.
  rest: >-
    A grey square has room for {room, plural, one {only one hat or pile} other {only # hats or piles}}, and nobody is
    caught there.
  refuge: >-
    {returns, select, yes {A hat may enter only the refuge of its colour, and only with an enemy prisoner. The refuge
    counts as one step, and you need no exact throw. Enemy hats stay there for good; your own hats in the pile are free
    again.} other {A hat that has left its refuge never goes back. Its prisoners travel with it to the end.}}
  leftover: If points are left over, you may spend them all on bringing one hat out of that refuge, or give them up.
  teams: >-
    {teams, select, facing {Your partner sits opposite you.} other {The first and third players are a team,
    against the second and fourth.}} Partners share squares and never catch each other.{returns, select, yes { A
    partner's hat that you bring to a refuge goes back to its own, free.} other {}}
  golden-hat: >-
    Catch the golden hat and carry it like an enemy; it scores nothing. Once it is in your refuge it is your hat, until
    somebody catches it. It catches even on grey squares, and is safe there itself.
  golden-move: >-
    Only the golden hat may stop on the way to catch hats, and then spend the rest of the throw in any direction, even
    back. It may take such a prisoner to its refuge in the same move.
  end: >-
    The game ends when only one {teams, select, none {colour} other {team}} has free hats, on the board or in a refuge.
    {winner, select, survivor {That {teams, select, none {colour} other {team}} wins.} gold {Whoever has the golden hat
    wins, even if it is only being carried. If nobody took it, count prisoners instead.} other {Count the enemy hats
    that you hold, carried or in the refuge{teams, select, none {} other {, and add your partner's}}: the most wins. A
    tie is a shared win.}}
  notation: >-
    Write the throw, then from and to: `3 refuge-2`, `4 2-6`{returns, select, yes {, `5 2-refuge-1`} other
    {}}.{has-gold, select, yes { The golden hat comes out with `3 gold-G2`, and lists where it catches: `5 G2-G4-G1`.}
    other {}} Of several piles on a square the last to arrive moves; `3 12/1-15` moves the first.
  position: >-
    In the position `G:G2+B,7:B26`, green (G) is to play, has a hat on 2 over a blue one and a hat on 7, and blue has
    one on 26. The rest are in their refuges.{has-gold, select, yes { `G7*` is the golden hat, and `G7+N` carries it.}
    other {}}
  claim: The number after `=` must be how many enemy hats you hold. You may leave it out.
words:
  gold: "{n, plural, one {# golden hat} other {# golden hats}}"
  one-stop: A move names only the square where it ends.
  not-golden: This is an ordinary hat.
  no-prey: There is nobody to catch on {cell}.
  too-far: It cannot reach {cell} with a point to spare.
  no-prisoner: This hat carries no enemy.
  refuge-far: Its refuge is too far away for this throw.
  none-left: "{gold, select, yes {The move does not say where the golden hat goes.} other {No point is left over.}}"
