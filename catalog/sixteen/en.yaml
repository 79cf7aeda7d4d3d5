title: Sixteen and you're dead
summary: Creep up to 15, and not one point further.
rules:
  aim: Get as close to {dead} as you can without reaching it, so that the matches go to someone else.
  turn-order: The turn passes to the left, and whoever lost a round begins the next.
  throw: On your turn, throw the die several times and add up the throws.
  third-throw: You must throw at least twice, and if you dare a third throw you must make a fourth too. After that you may stop or go on, one throw at a time.
  dead: With {dead} or more you are dead, and throw no more. You lose the round, which ends there and then.
  scoring: If nobody dies, the lowest total loses the round. Of two equal totals, the earlier is the better. The loser takes a match from the middle.
  second-half: Once the middle is empty, the loser gets the match from the player with the round's best total below {dead}. Anyone who has no match by then, or later gives away their last, is safe and leaves the game.
  end: The player who ends up holding every match loses, and all the others win.
notes:
  giver: If the middle is empty and a round's first player dies, the next player hands over the match.
captions:
  example: With 11 against 13, Anna takes a match and begins again. Then Ben dies.
words:
  prepare: "Put two matches per player in the middle, plus one: {supply} for {players} players."
  line: all its throws, such as `4 4 3 2`
  claimed: the sum of that turn's throws
  middle: In the middle
  centre: The middle
