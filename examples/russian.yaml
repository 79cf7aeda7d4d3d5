# Russian draughts: the Polish game on a small board, with men that are crowned in mid-capture.
# Try: coffret perft russian 8 --games examples
extends: draughts-polish
minutes: 25
layout: chequer-8
rules:
  start: {rows: 3}
  capture: {crowning: at-once}
  notation: names
formats: {game-types: 25, variants: Russian} # How PDN files name it.
diagrams:
  crowning: {rule: crowning, position: "W:Wb6:Bc7,f6", turns: b6xd8xh4, crop: a3..h8}
text:
  en:
    title: Russian draughts
    aliases: [Shashki]
    summary: Flying kings on a small board, and men that are crowned without breaking stride.
    captions:
      crowning: Crowned on d8, the man goes on as a king
