title: The cow's tail
summary: "Who's that riding on your cow's tail? Throw, count, and swish them off!"
rules:
  aim: "Twenty-one cheeky friends are riding on your cow's tail. Be the first to swish them all off!"
  setup: "{prepare} Take turns to throw the die: the highest starts."
  row: "{partial, select, yes {Cover as many friends as you threw, all in one group: if you can, you must. If no group has enough left, pass the die.} other {Find the group with that many friends, and count them. Off they jump! Cover them with their bow card. Already gone? Say “Moo!” and pass the die.}}"
  end: "{partial, select, yes {The first to cover all 21 friends wins.} other {The first with six bows on their cow's tail wins.}}"
leads:
  row: "Swish!"
variants:
  partial=yes: "For older children, with 21 buttons each in place of the cards. Cover as many friends as you threw, in any one group that has enough left. If none has, pass. The first to cover them all wins."
  partial=no: "Cover the whole group that matches your throw with its bow card."
labels:
  partial: "Way to play"
  partial=yes: Choose your group
  partial=no: With bows
options:
  partial: "Whether a throw clears its own group, or as many friends from any group."
tip: "{partial, select, yes {Finish a group exactly whenever you can: a lone friend needs a 1.} other {Playing alone? See if you can do it in fewer than 15 throws.}}"
captions:
  card: "{partial, select, yes {Six groups, of 1 to 6 friends.} other {The farm cow, with her six cards.}}"
  example: "{partial, select, yes {A 4 can cover four of the six bees. Two are left.} other {A 3! Swish off the three piglets.}}"
  won: "Six bows: this cow has won!"
  one-by-one: "A 4 can cover four of the six bees. Two are left."
words:
  bow: "{n, plural, one {# bow card} other {# bow cards}}"
  covers: "21 buttons each, or {crayons}"
  prepare: "{partial, select, yes {Everyone takes a cow and 21 buttons. Keep buttons away from under-3s: they could choke.} other {Everyone chooses a cow, and takes the six cards with her face on the back. Lay them bows up.}}"
  line: the number thrown{partial, select, yes {, and the group if it is another; `4 @6` covers four friends in the group of six} other {}}
  claimed: "the number of friends still on the player's tail"
