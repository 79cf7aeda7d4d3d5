title: Chicago
summary: Ones are worth a hundred, sixes sixty, and the leader decides how often you may throw.
rules:
  aim: "{scoring, select, points {Be the first to reach {goal} points.} other {Avoid having the lowest hand, so as to take the fewest tokens.}}"
  turn-order: The turn passes to the left, and whoever had the lowest hand leads the next round.
  throw: Begin your turn by throwing all three dice.
  turn-over: If two or three sixes are showing, you may turn one of them into a 1 and keep it, but you must throw the other sixes again. Doing so after a third throw earns you a fourth.
  limit: The leader may throw up to three times, and the others no more often than the leader did. A fourth throw by the leader does not raise the limit.
  scoring: Add up your last dice, counting 100 for a 1, 60 for a 6, and the others as they show. Three ones, 300, are a Chicago. {scoring, select, points {Add the hand to your score.} other {The lowest hand of the round takes a token.}} Of equal hands, the later is the lower.
  end: "{scoring, select, points {The first to have {goal} points or more wins at once.} other {After {hands, plural, one {one round} other {# rounds}}, the fewest tokens win; players who tie share the win.}}"
notes:
  last-throw: A 6 cannot be turned after your last allowed throw, unless that is the third.
options:
  scoring: With `points`, the hands are added up, and the first to 1000 wins.
captions:
  example: The leader stops after one throw, so the others get only one. With 10, the leader has the lowest hand.
  sixes: "Anna throws 6, 6 and 2, and keeps a 6 turned into a 1. She throws 4 and 1, keeps that 1, then throws a 6: 260."
words:
  line: each throw, with all the dice kept in brackets before the next, such as `6+3+1 (6+1) 4`; a turned 6 is kept as a 1
  claimed: "{scoring, select, points {the player's total} other {the value of the hand}}"
  throws: Throws
