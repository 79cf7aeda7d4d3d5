title: Hooray for eleven
summary: The pot grows and grows, until someone throws an 11.
rules:
  aim: Have the most tokens at the end.
  scoring: With 11 you take the whole pot, and everyone stakes {stake} tokens again. With less, pay the pot the difference from 11. With 12, pay in as many tokens as the pot holds.
  end: You never pay more than you have, and with nothing left you are out. The game ends after {rounds, plural, one {one round} other {# rounds}}, or when one player is left. Whoever has the most tokens wins, and a tie shares the win. Nobody gets what is in the pot.
notes:
  stake: Nobody stakes again after the very last turn. A stake that takes your last token puts you out.
captions:
  example: A 7 costs four tokens. The 12 doubles the pot to 16, and the 11 takes it.
words:
  prepare: Everyone gets {tokens} tokens, and stakes {stake} of them in the pot.
  claimed: the tokens that the player has in hand, after any new stake
  take: Take it all
  double: Double it
  thrown: Throw
  pay: Pay
