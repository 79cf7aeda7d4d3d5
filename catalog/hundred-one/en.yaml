title: A hundred and one without a one
aliases: [Hundred and One]
summary: A long climb, and a single 1 sends you all the way down.
rules:
  aim: Be the first to reach {goal} points.
  throw: On your turn, throw the die once, then again and again until you choose to stop.
  stop: You must stop when you throw a 1, or when you reach {goal}.
  scoring: Each throw is added to your score, which you carry on to your next turn. A 1 sets your score back to 0.
  end: The first to have {goal} or more wins at once.
notes:
  wipe: A 1 wipes out the points of earlier turns too, not only those of this turn.
captions:
  example: Anna had 15 points, then 20, and loses them all.
words:
  line: all its throws, such as `6 5 4`
