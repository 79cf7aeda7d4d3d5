rules:
  aim: >-
    Be the first to bring all your {teams, select, none {} other {team's }}{men} round the board and into their home
    lane.
  setup: >-
    Each colour has {pieces} {men}{already, select, yes {: one goes on its start square, the others in its camp} other
    {, which all begin in its camp}}.{colours, plural, =2 {} other {{teams, select, none {{has-duel, select, yes { Two
    players take opposite camps.} other {}}} other {}}}}
  turn-order: "{turns-by-throw}"
  tries: >-
    If {shared, select, yes {your team has} other {you have}} no free {man} on the ring when your turn begins, you have
    {tries} tries.{has-again, select, yes { A {again} ends them, and is followed by one more throw.} other {}} A try
    that moves within the home lane counts too.
  own-piece: >-
    Each throw moves one {kind, select, hat {free } other {}}{man} of your {shared, select, yes {team} other {own}}.
  enter: >-
    {has-enter, select, yes {A {enter}} other {Any throw}} can put a {man} from its camp on its start square{barred,
    select, yes {, unless one of its colour stands there} other {}}. That uses the whole throw.
  enter-first: While {men} wait in your camp, clearing your start square and coming out go before any other move.
  move: A {man} goes clockwise, exactly as many squares as you threw. It may pass over others.
  must-move: >-
    {free-pass, select, yes {You may pass, before your throw or after it, but you must say so.} other {If you can move,
    you must{duty, select, never {, but you never have to bring a {man} out} other {}}.}}
  capture: >-
    {kind, select, hat {End your move on enemy hats and you catch them all: put yours on top and take them along. Hats
    of your {teams, select, none {colour} other {team}} that they were carrying go back to camp at once.} other {End
    your move on an enemy pawn and it goes back to its camp.}}
  prisoners: >-
    Prisoners go back to their camps when their captor reaches or passes the last {has-safe, select, yes {grey } other
    {}}square before its home lane.
  rest: >-
    Any number of {men} may rest on a grey square, and nobody is caught{pairs, select, share {} never {} other { or
    blocked}} there.
  pairs: >-
    {pairs, select, share {Your {men} may share any square of the ring, and they block nobody.} never {You may not end
    on a ring square that one of your own {men} holds.} other {A square that holds two {men} of one {teams, select, none
    {player} other {team}} is a blockade: {pairs, select, block {nobody, friend or enemy,} other {no enemy}} may pass it
    or land there. It opens again when one of the two leaves.}}
  home: >-
    After one lap a {man} turns into the lane of its colour, where it needs an exact throw to {goal, select, fill {an
    empty square} other {the last square}}. It can still move up inside the lane{jump, select, yes {, even past others}
    other {, but not past others}}.
  teams: >-
    {colours, plural, =2 {Each player has two facing colours, which count as one but keep their own starts and lanes.}
    other {{teams, select, facing {Your partner sits opposite you} other {Every second player is in the same
    team}}, and partners never catch each other. With all your {men} home, {shared, select, yes {you go on throwing for
    your partner} other {you stop playing, and your partner goes on alone}}.}}
  lap: Only when all your other {men} are home may the last one go past its lane for another lap.
  lift: >-
    A {man} may carry one {man} of the partner colour along from its square, but not past the last ring square of
    either. Afterwards they stand side by side.{kind, select, hat { The passenger keeps its prisoners, and the carrier
    takes any new ones.} other {}}
  end: >-
    The first {teams, select, none {player} other {team}} with every {man} {goal, select, fill {in its home lane} other
    {at the end of its lane}} wins.
  notation: >-
    Write the throw, then from and to: `6 camp-{start}`, `{homecoming}`{has-lift, select, yes {, `4 6-10 carry`} other {}}. A throw
    that cannot be used stands alone{may-decline, select, yes
    {; one that you decline is `6 pass`} other {}}. Of several {men} on a square the last to arrive
    moves; `3 12/1-15` moves the first.
  position: >-
    In the position `R:R5,A2:G20`, red (R) is to play and stands on 5 and A2, and green (G) on 20. The rest are in
    camp.{kind, select, hat { `R5+G` carries a green prisoner.} other {}}
  claim: The number after `=` must be how many of your {men} are home. You may leave it out.
words:
  man: "{kind, select, hat {hat} other {pawn}}"
  men: "{kind, select, hat {hats} other {pawns}}"
  wrong-throw: The throw was {n}.
  wrong-start: The start square is {cell}.
  start-taken: Square {cell} must be cleared first.
  other-home: That lane is another colour's.
  too-high: A throw of {n} is too high.
  no-lap: There is no second lap.
  home-taken: Square {cell} is taken.
  blocked: There is a blockade on {cell}.
  past-gate: They cannot go past {cell} together.
  no-passenger: There is no partner to carry on that square.
