rules:
  aim: Be the first to reach square {goal}.
  setup: >-
    Each player chooses a colour and puts its piece on the start, square {start}.{has-tokens, select, yes { {purses,
    plural, one {Everyone gets {each} tokens} other {In playing order, the players have {each} tokens}}, and another
    {stake} per player go into the pot.} other {}}
  turn-order: >-
    Take turns, going round to the left{has-again, select, yes {; after a {again} you throw again, whether you could
    move or not} other {}}{has-miss, select, yes {, and skip anyone who has to wait} other {}}. Throw first to see who
    starts: the highest goes first.
  move: You must move your piece forward one square for each point.
  opening: From the start, these throws take you straight to another square.
  squares: >-
    If your move ends on a special square, do what the table says. Squares that you only pass over do nothing.
  slides: >-
    Stop at the foot of a ladder and you climb to its top; stop on a snake's head and you slide down to its tail.
    Nothing happens at the other end.
  chain: >-
    {chain, select, yes {If one square sends you to another special square, obey that one too. But if it would send you
    to a square where you have already landed in this turn, stay where you are and miss one turn.} other {Only the
    square that your throw reaches counts, not the one that it sends you to.}}
  tokens: >-
    Pay the pot where the board shows a minus, and take from it where it shows a plus. Anyone may run into debt, even
    the pot: just note what is owed.
  meeting: >-
    {meeting, select, swap {A piece that you land on goes to the square where your turn began.} restart {A piece that
    you land on goes back to the start.} other {Any number of pieces can share a square.}}
  overshoot: >-
    {overshoot, select, win {You do not need an exact throw to reach {goal}.} stay {You need an exact throw to reach
    {goal}: if it is too high, stay where you are.} other {You need an exact throw to reach {goal}: if it is too high,
    touch the goal and count the rest backwards.}}
  end: >-
    The first piece to stop on {goal} wins{has-tokens, select, yes {, and its player takes whatever the pot holds} other
    {}}.{has-hold, select, yes { If every piece is waiting to be freed, nobody wins.} other {}}
  notation: >-
    Write one throw per line: {dice, plural, one {`4`} other {the dice, as in `3+4`, or their total}}.{has-miss, select,
    yes { A missed turn is `pass`, or is left out.} other {}}
  position: >-
    The position `R:R12:B5` has red to play, red on 12 and blue on 5.{has-miss, select, yes { `B5,M2` adds two turns to
    miss.} other {}}{has-hold, select, yes { `B5,H` waits to be freed.} other {}}{has-tokens, select, yes { `B5,T16`
    also says that blue has 16 tokens.} other {}}
  claim: >-
    The number after `=` must be the square where your piece ends up{has-tokens, select, yes {, and a second number your
    tokens, as in `3 = 49, 16`} other {}}. You may leave it out.
words:
  pot: Pot
  head-name: Picture
  head-squares: Squares
  head-effect: What happens
  head-throw: Throw
  head-slides: From → to{has-tokens, select, yes { (tokens)} other {}}
  effect-go: Go to {square}.
  effect-ahead: Go forward {n, plural, one {# square} other {# squares}}.
  effect-behind: Go back {n, plural, one {# square} other {# squares}}.
  effect-repeat: >-
    {way, select, forward {Go forward by your throw once more.} back {Go back by your throw.} other {Go on the same way
    by your throw once more.}}
  effect-miss: Miss {n, plural, one {a turn} other {# turns}}.
  effect-hold: Wait until another piece lands here.
  effect-again: Throw again.
  effect-win: Take {token}.
  effect-pay: Pay {token}.
  sign-go: "→ {square}"
  sign-ahead: "+{n}"
  sign-behind: "−{n}"
  sign-repeat: "{way, select, back {back} other {× 2}}"
  sign-miss: miss {n}
  sign-hold: wait
  sign-again: again
  sign-win: "(+{n})"
  sign-pay: "(−{n})"
  ladder: Ladders
  snake: Snakes
  goose: Goose
  goose-back: Goose looking back
  bridge: Bridge
  inn: Inn
  well: Well
  maze: Maze
  prison: Prison
  fall: Tumble
  skull: Skull
