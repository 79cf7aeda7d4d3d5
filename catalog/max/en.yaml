title: Max
aliases: [Mia]
summary: Peep under the cup, keep a straight face, and say what you like.
rules:
  aim: Bluff well and doubt wisely, so as to take the fewest tokens.
  turn-order: The cup passes to the left, but whoever doubts a call begins afresh straight away, with no call to beat.
  throw: Shake both dice under the cup, and look at them in secret. By throwing you accept the last call, without ever seeing those dice.
  call: Call a throw, true or not, that beats the last call, and pass the cup on. Say the higher die first. From worst to best come 31 up to 65, then the doubles 11 up to 66, then Max, a 2 and a 1.
  doubt: When the cup comes to you with a call, you may doubt it and lift the cup instead of throwing. If the dice are as good as the call, or better, you take a token. If not, the bluffer takes one.
  best-call: Max can never be a bluff. When you call it, show the dice and give back all your tokens; the next player begins afresh.
  end: The game ends when the dice have been shown {reveals, plural, one {once} other {# times}}. Whoever has the fewest tokens wins, and players who tie share the win.
notes:
  sixty-six: If you accept 66 and do not throw Max, show the dice and take a token; the next player begins afresh.
  modest: A real Max may be called as something lower.
options:
  rounds: How many times the dice are shown before the game ends.
captions:
  example: "The dice, then the call. Ben throws 41 and calls 62, Anna throws 31 and calls 44: each bluff found out costs a token."
words:
  prepare: Put the dice on the card, under the cup. Nobody has a token yet.
  line: the hidden throw and the call, such as `3+5 54` or `2+1 max`, or else `doubt`; after 66, a miss is the throw alone
  claimed: the tokens that the player holds
  cup: a cup that you cannot see through
  ladder: The calls, from worst to best
