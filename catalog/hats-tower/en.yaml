title: The tower of hats
summary: "Nobody goes home: the piles grow and grow until one hat sits on top of them all."
