title: Picture pairs
aliases: [Memory, Pairs, Concentration]
summary: Where was that other cat? The game in which the smallest player beats the grown-ups.
tip: "With little ones, say each picture aloud: “The cat is in the corner!” Start your turn with a new card: you may have seen its twin already."
tells:
  first-game: "{pairs, plural, =33 {Take just 6 pairs, and lay them in 3 rows of 4 cards. Then try 12 pairs, in 4 rows of 6.} other {}}"
leads:
  first-game: First game?
labels:
  pairs: Pairs
options:
  pairs: How many pairs are used; 6 to 12 suit the youngest players.
captions:
  miss: "A cat and a boat: hide them again."
  pair: "Two cats: keep them, and go again!"
