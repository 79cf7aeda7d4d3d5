title: Corner draughts
summary: A peaceful race from corner to corner, where the other side's men are your stepping stones.
rules:
  squares: The game is played on all the squares of a board of {columns} by {ranks}, light and dark. Turn it so that White has the corner a1 in front of them, and Black the opposite corner.
  man-step: A man moves to a touching square in one of five directions, but never back towards its own corner. Three lead towards the far corner, and two go across.
  jump: A man may jump over one enemy next to it, in the same five directions, onto the empty square just behind. It may jump again and again, and stop when it likes, but never visits a square twice. Nothing is taken, and you never jump your own men.
notes:
  huffing: null
  free-jumps: Nobody ever has to jump, and a move is either one step or jumps, never both.
captions:
  step: The five directions
  jump: Two jumps; nobody is taken
