title: Christmas draughts
unlisted: [Reindeer and elves]
summary: "Reindeer against elves: who will be left on the board when Father Christmas comes?"
differs:
  - Reindeer against elves! This is the kind of draughts where pieces also capture backwards, and kings fly.
  - Play on the dark squares. The reindeer start.
  - A king chooses freely where to land after a jump.
  - "Only capturing everything wins: if you cannot move, it is a draw."
  - "{men, plural, =20 {} other {The board is smaller, and you have {men} pieces each.}}"
rules:
  squares: Sit face to face, and play only on the dark squares.
  turn-order: The reindeer start, then you take turns. Nobody may pass.
  man-capture: Jump {man-jumps} over an enemy next to you, onto the empty square behind it.
  capture-continue: If the same piece can capture again, it must. It may turn between jumps.
  king-capture: "{range, select, flying {A king captures from afar, one enemy per jump, and lands on {landing, select, next {the empty square just behind} any {any empty square behind it, in line} other {an empty square behind it, in line}}.} other {A king captures an enemy next to it, {king-jumps}.}}"
  notation: "Write where the piece starts and where it ends: `d4-e5`, or `c3xe5` for a capture. In the position `W:Wc3,Ke5:Bf6`, W is the reindeer, who move, B the elves and K a king."
variants:
  size=8: "Leave out the outer ring of squares: play on 8 × 8, with 12 pieces each on 3 rows."
  size=10: "Print the kit with 10 × 10 squares, and play with 20 pieces each."
labels:
  size: Board
  size=8: Small board
  size=10: Big board
options:
  size: The small board makes a shorter game, with larger squares.
tip: "Leave no gaps: every jump needs an empty square."
story: null
notes:
  family: "{blocked, select, draws {{free, select, yes {These are family rules: in clubs, you must take the most pieces, and a blocked player loses.} other {}}} other {}}"
  huffing: null
  passing: null
words:
  white: Reindeer
  black: Elves
  the-white: the reindeer
  the-black: the elves
  of-white: reindeer
  of-black: elf
