title: The cow's tail
summary: "Throw the die, and dress your cow's rainbow tail."
rules:
  aim: "{partial, select, yes {Be the first to cover all the daisies on your cow's tail.} other {Put a bow on all six plaits of your cow's tail.}}"
  setup: "{prepare} Take turns to throw the die: the highest starts."
  row: "{partial, select, yes {Cover as many daisies as you threw, on any one plait that has enough white ones: if you can, you must. If no plait has enough, nothing happens.} other {Find the plait with that many daisies, and put the matching bow on its die. Already there? Wait for your next turn.}}"
  end: "{partial, select, yes {The first player with no white daisy left wins the rosette.} other {The first to place all six bows wins the rosette.}}"
leads:
  row: "Your tail."
variants:
  partial=yes: "With crayons or raisins, cover as many daisies as you threw, all on one plait. If you can, you must. The first full tail wins."
  partial=no: "Put a bow on the plait that shows your throw."
labels:
  partial: "Way to play"
  partial=yes: Daisy by daisy
  partial=no: With bows
options:
  partial: "Whether a throw wins a bow for its own plait, or covers daisies on any plait."
tip: "{partial, select, yes {Finish a plait exactly whenever you can: a lone daisy needs a 1.} other {Count aloud, and moo for every bow!}}"
captions:
  card: "Six plaits, with 1 to 6 daisies."
  throw: "A 6! Find the die that looks the same."
  example: "{name-1} has thrown a 4 and a 6. Four plaits to go!"
  won: "{partial, select, yes {Every daisy is covered!} other {A whole rainbow of bows!}}"
words:
  bow: "{n, plural, one {# bow} other {# bows}}"
  covers: "raisins or {crayons}"
  prize: "winner's rosette"
  champion: "Champion!"
  colouring: cows to colour
  colour-us: "Colour us in!"
  prepare: "{partial, select, yes {Everyone takes a cow, and 21 raisins or a crayon for her daisies. Keep raisins away from under-3s: they could choke.} other {Everyone takes a cow and a rainbow of six bows, from 1 to 6.}}"
  line: the number thrown{partial, select, yes {, and the plait if it is another; `4 @6` covers four daisies on the plait of six} other {}}
  claimed: "the number of white daisies that the player has left"
