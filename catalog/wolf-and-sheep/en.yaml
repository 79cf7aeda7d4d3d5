title: Wolf and sheep
aliases: [The wolf and the sheep]
summary: Four sheep stick together to corner one crafty wolf, who needs only a single gap.
captions:
  setup: "Ready to play: this wolf chose d8."
  flock: A sheep has two ways to go.
  lone: The wolf has four.
  caught: "This step shuts in the wolf: the sheep win."
