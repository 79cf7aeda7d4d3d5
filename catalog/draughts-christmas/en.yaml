title: Christmas draughts
aliases: [Reindeer and elves]
summary: "Reindeer against elves: who will be left on the board when Father Christmas comes?"
rules:
  squares: "Only the squares with a small number are used: in colour, the red ones. The reindeer sit at row 1."
  turn-order: The reindeer begin, then the players take turns, and nobody may pass.
  notation: "Write where the piece starts and where it ends: `d4-e5`, or `c3xe5` for a capture. In the position `W:Wc3,Ke5:Bf6`, W is the reindeer, who move, B the elves and K a king."
notes:
  huffing: null
  longest: null
  landing: A king goes on capturing only if it can from the square that it chose.
words:
  white: Reindeer
  black: Elves
