title: Pachisi with hats
summary: A hat that is caught gets carried off, unless a friend chases after it and sets it free.
differs:
  - Play as in Pachisi, but with hats that carry off their prisoners.
  - All hats begin in their palace. With no free hat on the track, you get {tries} tries for a {enter}.
  - There are no blockades, and your hats may share any square of the track, even the start.
  - >-
    Cover the hats that you catch, and carry them to the last safe square before your lane. From there they go back to
    their palace.
  - Catch a pile, and your own hats in it go back to your palace at once.
tip: "Catch rivals early in your lap: the longer you carry them, the longer they are out of the race."
captions:
  palace: Red is ready, with every hat in the palace.
  rescue: With a 3, Red catches Yellow and frees the red hat beneath.
notes:
  gate: You let your prisoners go at the parasol of your colour.
