title: The cow's tail
summary: Pluck your cow's tail bare, one row at a time.
rules:
  aim: Be the first to get rid of all your matches.
  row: "{partial, select, yes {Take as many matches as you threw from one row that still has enough, and you must if you can.} other {Take away the whole row with as many matches as you threw, if you still have it.}} Otherwise nothing happens."
  end: The first player with no match left wins at once.
options:
  partial: With `yes`, take the number thrown from any one row that has enough; you must if you can.
captions:
  example: Everyone starts with 21 matches. The second 3 takes nothing, because that row has gone.
words:
  prepare: Each player lays out a tail of six rows, of 6, 5, 4, 3, 2 and 1 matches, or takes a printed tail and crosses its matches out.
  line: the number thrown{partial, select, yes {, and the row if it is another; `4 @6` takes four from the row that began with six} other {}}
  claimed: the number of matches that the player has left
