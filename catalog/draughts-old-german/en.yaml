title: Old German draughts
aliases: [Gothic checkers]
summary: Every square is in play, and a man can strike in five directions.
options:
  king: With `short`, a king moves one square; with `flying`, as far as it likes, and it captures from afar.
captions:
  capture: Three of the five ways to capture
