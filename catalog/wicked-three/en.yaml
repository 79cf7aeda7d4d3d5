title: The wicked three
summary: Throw as long as you dare, but one 3 spoils it all.
rules:
  aim: Collect the most points in a single turn, without throwing a 3.
  throw: On your turn, throw the die once, then again and again until you choose to stop.
  three: A 3 ends your turn at once. You score 0 and cannot win.
  scoring: If you stop in time, you score all your throws added together.
notes:
  nobody: If everyone throws a 3, nobody wins.
captions:
  example: Ben had 18 points, and threw once too often.
words:
  line: all its throws, such as `6 5 4`
  throws: Throws
