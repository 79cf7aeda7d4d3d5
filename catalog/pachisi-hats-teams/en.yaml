title: Pachisi with hats, in teams
summary: "Two against two: move your partner's hats, rescue them, and even give them a lift."
notes:
  passenger: If several of the partner's hats share the square, the last to arrive is the one carried.
captions:
  lift: With a 3, red carries green to safety.
