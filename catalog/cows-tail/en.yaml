title: The cow's tail
summary: "Throw the die, and dress your cow's rainbow tail."
rules:
  aim: "Be the first to cover all the beads on your cow's tail."
  row: "{partial, select, yes {Cover as many beads as you threw, on any one lock that has enough white ones: if you can, you must. If no lock has enough, nothing happens.} other {Find the lock of hair that shows your throw, and cover all its beads. If they are already covered, nothing happens.}}"
  end: "The first player with no white bead left wins."
leads:
  row: "Your tail."
variants:
  partial=yes: "Pick any lock with enough white beads: a 2 can cover two on the lock of 5. If you can, you must."
  partial=no: "Cover only the whole lock that shows your throw."
labels:
  partial: "Covering"
  partial=yes: Little by little
  partial=no: Whole locks
options:
  partial: "Whether a throw covers only its own lock, or may cover part of a longer one."
tip: "{partial, select, yes {Finish a lock exactly whenever you can: a lone bead needs a 1.} other {Everybody moos when a lock is done! The winner may eat the raisins. No raisins? Colour the beads.}}"
captions:
  card: "Six locks, with 1 to 6 beads."
  throw: "A 6! Find the die that looks the same."
  example: "{name-1} has thrown a 4 and a 6. Four locks to go!"
  won: "A full tail wins the rosette."
words:
  covers: raisins or cereal hoops
  prize: "winner's rosette"
  champion: "Champion!"
  colouring: cows to colour
  colour-us: "Colour us in!"
  prepare: "Everyone takes a cow, and 21 raisins or cereal hoops to cover her beads.{partial, select, yes {} other { Or just 6 large buttons or coins: one on a lock's die covers the whole lock.}} Keep these away from under-3s: they could choke."
  line: the number thrown{partial, select, yes {, and the lock if it is another; `4 @6` covers four beads on the lock of six} other {}}
  claimed: "the number of white beads that the player has left"
