title: Pachisi
summary: Race round the palace garden, catch your rivals, and block the road behind you.
rules:
  setup: >-
    {already, select, yes {Of each colour's {pieces} {men}, put one on its start square and the others in its palace.}
    other {Put each colour's {pieces} {men} in its palace.}}{colours, plural, =2 {} other {{teams, select, none
    {{has-duel, select, yes { Two players take opposite corners.} other {}}} other {}}}}{has-seats, select, yes { This
    game is for {seated}.} other {}}
  enter: >-
    With {has-enter, select, yes {a {enter}} other {any throw}}, you may put a {man} from its palace on its start
    square{barred, select, yes {, unless one of its colour is there} other {}}. That uses up the throw.
  capture: >-
    {kind, select, hat {Land on rival hats, and put yours over them all: they are your prisoners, and travel with you.
    Any of {teams, select, none {your own} other {your team's}} hats that they were carrying go back to their palace,
    free.} other {Land on a rival's {man}, and it goes back to its palace.}}
  prisoners: >-
    When a hat reaches or passes the last {has-safe, select, yes {safe } other {}}square before its lane, its prisoners
    go back to their palaces.
  rest: >-
    {pairs, select, barrier {Nobody is caught on a grey square, so two colours may share it.} other {Any number of {men}
    may rest on a grey square, and nobody is caught{pairs, select, share {} never {} other { or blocked}}.}}
leads:
  rest: Safe squares.
notes:
  middle: "{goal, select, fill {Your lane is the finish: nobody enters the middle.} other {}}"
  start: "A start square is not safe: a {man} that comes out catches any rival there."
variants:
  colours=1: Each player has a single colour.
  colours=2: >-
    Two players take two opposite colours each. They play as one, but each keeps its own start square and lane. Bring
    both home to win.
labels:
  colours: Colours per player
  colours=1: One colour each
  colours=2: Two colours each
options:
  colours: Two players may take two opposite colours each.
  seats: Each player's colour, in playing order, such as “green yellow blue red”.
tip: Wait on a safe square until a rival has gone past, then give chase. Keep off the other colours' start squares.
story: Pachisi comes from India, and is the ancestor of many family race games.
captions:
  palace: "Red is ready: three in the palace, one on the start."
  safe: Under the parasol, Red will be safe from Yellow.
  pair: Red cannot pass the yellow blockade.
  home: With a 3, Red turns into the home lane.
