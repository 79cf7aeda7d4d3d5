title: Polish draughts
summary: A big board, men that capture backward, and kings that fly from one end to the other.
notes:
  longest: "{free, select, yes {You need not choose the longest capture, but you must finish the one you begin.} other {}}"
  passing: "{crowning, select, end {A man that only touches the far row during a capture, and jumps away again, stays a man.} other {}}"
