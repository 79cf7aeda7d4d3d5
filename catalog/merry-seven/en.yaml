title: Merry seven
summary: Left, right or the seven? Place your tokens and try to break the bank.
rules:
  aim: Have the most tokens at the end.
  setup: Give everyone {tokens} tokens, and lay the mat on the table. Choose a banker, who keeps the dice for the whole game and plays last.
  turn-order: In each round the players stake one after another, from the banker's left, and then the banker throws.
  throw: "Only the banker throws: both dice together, once per round."
  stake: Each player but the banker may put tokens from their own hand on any squares from 2 to 12, or pass. Keep your stakes apart from the others'.
  scoring: "The column that holds the total thrown loses: all its stakes go to the bank. Every stake in the other column comes back doubled. One column is {left}, and the other {right}."
  seven: With a 7 both columns lose, and every stake on the 7 comes back tripled. After any other throw, a stake on the 7 {seven, select, lost {goes to the bank} other {stays where it is}}.
  end: A player with nothing in hand or on the mat is out. The game ends after {rounds, plural, one {one throw} other {# throws}}, or sooner if the bank has nothing or is alone. Take back any stakes left; whoever has the most tokens wins, banker or not, and a tie shares the win.
notes:
  bank: Doubled and tripled include the stake itself. The bank always pays in full, even if that puts it in debt.
options:
  seven: With `lost`, the bank takes a stake on 7 whenever another total comes, which is fairer to the bank.
captions:
  example: "Anna stakes three tokens on 4 (`3@4`). Cleo is the banker and throws 4: she collects them, and pays Ben two for his stake on 5."
words:
  line: "`3@4 2@7` stakes three tokens on 4 and two on 7, `pass` stakes nothing, and `3+4` is the banker's throw"
  claimed: the tokens that the player has in hand
