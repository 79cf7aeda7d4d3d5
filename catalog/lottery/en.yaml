title: The lottery
summary: Ten lucky numbers on your ticket, five red and five black.
rules:
  aim: Be the first to cross out every number on your ticket.
  throw: "On your turn, throw all four dice once: two red and two black."
  scoring: "The red dice make a red number and the black dice a black one, in either order: 2 and 1 make 12. Cross out each that is still on your ticket. A red die never pairs with a black one."
  end: The first player with nothing left to cross out wins at once.
captions:
  example: Anna crosses out red 12 and black 56. Ben's red 1 and black 2 make nothing.
words:
  prepare: Each player takes a ticket, which has {numbers} once in red and once in black.
  line: the two red dice, then the two black, such as `2+1+5+6`
  claimed: how many numbers the player has crossed out
