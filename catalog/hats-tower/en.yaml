title: The Tower of Hats
summary: "Nobody goes home: the piles grow and grow until one hat sits on top of them all."
