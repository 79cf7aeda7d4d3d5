title: Modern reversi
aliases: [Othello]
summary: Reversi as it is played in tournaments, where one disc can turn lines in every direction.
notes:
  one-line: null
  tally: In a tournament score, the empty squares go to the winner, or half to each in a draw.
captions:
  turning: Black closes two lines on f3, and turns both.
