title: Thai draughts
aliases: [Makhos]
summary: A quick game with few pieces, whose kings fly but stop just behind their prey.
differs:
  - Play as in Draughts, but with {men} pieces each, on two rows. Black starts.
  - A king flies along empty diagonals and captures from afar, but must land just behind the piece that it jumps.
  - Take each piece off as soon as you jump it. A king may even turn straight back to capture another.
rules:
  king-capture: "{range, select, flying {A king captures from afar, {king-jumps}: it jumps one enemy piece at a time{landing, select, next {} any {, and lands on any empty square behind it, on the same line} other {, and lands on an empty square behind it, on the same line}}.} other {A king captures by jumping an enemy piece next to it, {king-jumps}.}}"
tip: You always know where an enemy king will land. Offer it a piece, and have another waiting for that square.
