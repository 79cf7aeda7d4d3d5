title: The cow's tail
summary: "Throw the die, and dress your cow's rainbow tail."
rules:
  aim: "{partial, select, yes {Be the first to cover all the beads on your cow's tail.} other {Put a bow on all six locks of your cow's tail.}}"
  setup: "{prepare} Take turns to throw the die: the highest starts."
  row: "{partial, select, yes {Cover as many beads as you threw, on any one lock that has enough white ones: if you can, you must. If no lock has enough, nothing happens.} other {Find the lock with that many beads, and put a bow on its die. If it has a bow already, nothing happens.}}"
  end: "{partial, select, yes {The first player with no white bead left wins.} other {The first with a bow on all six locks wins.}}"
leads:
  row: "Your tail."
variants:
  partial=yes: "With a crayon or raisins, fill as many beads as you threw, on one lock with enough white ones. If you can, you must."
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
  won: "{partial, select, yes {A full tail wins the rosette.} other {Six bows win the rosette!}}"
words:
  bow: "{n, plural, one {# bow} other {# bows}}"
  covers: "raisins or {crayons}"
  prize: "winner's rosette"
  champion: "Champion!"
  colouring: cows to colour
  colour-us: "Colour us in!"
  prepare: "{partial, select, yes {Everyone takes a cow, and 21 raisins or a crayon for her beads. Keep raisins away from under-3s: they could choke.} other {Everyone takes a cow and six bows.}}"
  line: the number thrown{partial, select, yes {, and the lock if it is another; `4 @6` covers four beads on the lock of six} other {}}
  claimed: "the number of white beads that the player has left"
