title: The cow's tail
summary: "Throw the die, and dress your cow's rainbow tail."
rules:
  aim: "{partial, select, yes {Be the first to cover all the beads on your cow's tail.} other {Put a bow on all six locks of your cow's tail.}}"
  setup: "{prepare} Take turns to throw the die: the highest starts."
  row: "{partial, select, yes {Cover as many beads as you threw, on any one lock that has enough white ones: if you can, you must. If no lock has enough, nothing happens.} other {Find the lock with that many beads, and put the matching bow on its die. Already there? Wait for your next turn.}}"
  end: "{partial, select, yes {The first player with no white bead left wins the rosette.} other {The first to place all six bows wins the rosette.}}"
leads:
  row: "Your tail."
variants:
  partial=yes: "Colour as many beads as you threw, on one lock with enough white ones. If you can, you must. The first full tail wins."
  partial=no: "Put a bow on the lock that shows your throw."
labels:
  partial: "Way to play"
  partial=yes: Bead by bead
  partial=no: With bows
options:
  partial: "Whether a throw wins a bow for its own lock, or covers beads on any lock."
tip: "{partial, select, yes {Finish a lock exactly whenever you can: a lone bead needs a 1.} other {Count the beads aloud, and moo for every bow!}}"
captions:
  card: "Six locks, with 1 to 6 beads."
  throw: "A 6! Find the die that looks the same."
  example: "{name-1} has thrown a 4 and a 6. Four locks to go!"
  won: "{partial, select, yes {Every bead is covered!} other {A whole rainbow of bows!}}"
words:
  bow: "{n, plural, one {# bow} other {# bows}}"
  covers: "raisins or {crayons}"
  prize: "winner's rosette"
  champion: "Champion!"
  colouring: cows to colour
  colour-us: "Colour us in!"
  prepare: "{partial, select, yes {Everyone takes a cow, and 21 raisins or a crayon for her beads. Keep raisins away from under-3s: they could choke.} other {Everyone takes a cow and a rainbow of six bows, from 1 to 6.}}"
  line: the number thrown{partial, select, yes {, and the lock if it is another; `4 @6` covers four beads on the lock of six} other {}}
  claimed: "the number of white beads that the player has left"
