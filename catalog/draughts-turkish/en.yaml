title: Turkish draughts
summary: "No diagonals here: the men march straight on or sideways, and kings sweep whole rows."
notes:
  far-row: A man that jumps onto the far row goes on capturing sideways as a man, and is crowned when it stops.
