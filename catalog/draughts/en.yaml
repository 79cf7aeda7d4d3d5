title: Draughts
aliases: [Simple draughts]
summary: "Jump, chain your captures and crown your men: the classic, on a small board."
notes:
  huffing: A missed capture is taken back and played again; the piece is not removed as a forfeit.
