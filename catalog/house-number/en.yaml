title: The winning house number
summary: "Three throws, three digits: is that 4 good enough for the hundreds?"
rules:
  aim: Build the highest house number of three digits.
  throw: On your turn, throw the die three times, one throw after another.
  place: Write each throw in a place that is still empty, hundreds, tens or units, before you throw again. A digit never moves afterwards.
captions:
  example: Anna puts her 4 in the tens (`4@10`) and saves the hundreds for a 6. Ben gave them away too soon.
words:
  line: each throw with its place, such as `4@10 6@100 2@1`
  claimed: the house number
  game: Game {n}
