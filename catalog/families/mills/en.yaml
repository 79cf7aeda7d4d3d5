rules:
  aim: >-
    Make mills: rows of {length} of your pieces along one line. {mill, select, wins {The first mill wins.} other {Each
    mill takes a piece from your opponent, until too few are left.}}
  setup: The board starts empty. Each player holds {pieces} pieces of one colour in hand.
  turn-order: Players take turns, and {first} goes first.
  placing: >-
    {placing, select, mixed {While you have pieces in hand, you may put one on a free point instead of moving. Choose
    afresh at every turn.} other {While you have pieces in hand, your turn is to put one on a free point. Only when your
    hand is empty do you start moving.}}
  moving: >-
    {move, select, knight {A piece jumps along the lines to a free point: two points straight on and one round a corner,
    or one and then two. It turns only once, and may pass over any piece.} anywhere {A move takes one of your pieces to
    any free point.} other {A move slides one of your pieces along a line to the next point, which must be free.}}
  mill: >-
    {mill, select, wins {Closing a mill wins the game, and no piece is ever taken.} other {When you close a mill, and
    only then, you must take one enemy piece off the board. It never comes back. You may open a mill and close it again
    to take another.}}
  protection: >-
    A piece that stands in a mill cannot be taken{protection, select, until-last {, unless its owner has only {length}
    left, board and hand together} while-others {, unless all its owner's pieces on the board stand in mills} other {}}.
  flying: "Once you are down to {flying} pieces, with none in hand, they fly: a move may go to any free point."
  end: >-
    {mill, select, wins {The game ends with the first mill.} other {You lose when you have only {remnant} pieces left,
    board and hand together.}} If you cannot play on your turn, {blocked, select, loses {you lose} draws {it is a draw}
    other {you pass}}. {fills, select, yes {A full board is a draw.} other {}} Players may also agree on a draw.
  notation: >-
    Name a point by its column and row: `a1` places a piece there, and `{sample}` moves one. {mill, select, wins {}
    other {Add the piece taken after an x: `{sample}x{corner}`.}} A position gives who plays, then each side's points
    and pieces in hand: `{first-key}:{first-key}a1,+2:{second-key}{corner},+2`.
notes:
  double: "{mill, select, wins {} other {Two mills closed by one move take only one piece.}}"
  all-safe: >-
    {mill, select, wins {} other {{protection, select, while-others {The last pieces get no special rule: their mill can
    be broken only because no other piece is left.} none {} other {If every enemy piece on the board is safe in a mill,
    your mill takes nothing.}}}}
words:
  man: "{n, plural, one {# piece} other {# pieces}}"
  hand-empty: No piece is left in hand, so one on the board must move.
  hand-first: "{n, plural, one {One piece is} other {# pieces are}} still in hand."
  must-take: This move closes a mill, so it must take {cells}.
  no-mill: This move closes no mill.
  no-enemy: There is no enemy piece on {cell}.
  in-mill: The piece on {cell} is safe in its mill.
