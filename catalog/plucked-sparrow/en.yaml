title: The plucked sparrow
summary: Every throw is a present for your neighbour, and a 1 is a nasty one.
rules:
  aim: Be given more points than anyone else.
  scoring: "Your throw is added to the score of the next player, never to yours. A 1 is the plucked sparrow: that player gains nothing and loses a point, even below zero."
captions:
  example: Anna gives Ben 4 points and gets a sparrow in return.
words:
  claimed: the thrower's own total, not the neighbour's
