title: The race of Ur
aliases: [Game of twenty squares]
summary: Dash from rosette to rosette along the ancient board, and knock your rival back to the start.
captions:
  enter: A 3 enters a piece on the third square.
  safe: Black cannot be hit on the middle rosette.
