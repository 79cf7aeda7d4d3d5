title: Six rows
summary: "Six throws, six rows: will you save the best row for a 6 that may never come?"
rules:
  aim: Score the most by putting high throws on high rows.
  row: After each throw, choose one of your rows, from 1 to 6, that is still empty. Each row takes one throw in the whole game.
  scoring: You score the throw times the number of the row.
captions:
  example: On row 6 (`@6`), a 6 is worth 36 and a 1 is worth just 6.
words:
  line: the throw and its row, such as `5 @6`
