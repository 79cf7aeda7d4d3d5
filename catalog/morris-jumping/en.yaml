title: Jumping morris
aliases: [Knight's morris]
summary: Morris in which the pieces leap round corners, like knights in chess.
notes:
  middle-ring: Jumps follow the lines, so a piece on the middle ring stays on it, and no other gets there until it can fly.
captions:
  move: From a1, one point to d1, then two up to d3.
