title: Blockade
summary: "No jumping: creep up on a lonely man and close the ring round it."
notes:
  huffing: null
  edges: It takes four men to enclose one in the open, two on an edge and one in a corner. A group that cannot move is not taken.
captions:
  enclosure: The fourth man closes the ring
  edge: On the edge, two are enough
