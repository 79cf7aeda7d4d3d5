title: Heaven and hell
summary: For once, the underside of the dice counts too.
rules:
  aim: Have the most points after the last round.
  scoring: "Each die makes a number of two digits: its top, heaven, gives the tens, and its underside, hell, gives the units. Add both numbers to your score. Top and underside always make 7, so you need not look."
captions:
  example: "A 5 makes 52 and a 3 makes 34: together, 86."
