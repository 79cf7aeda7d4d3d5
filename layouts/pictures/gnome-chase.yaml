# The gnomes of the hats' board. Their faces lie off its seams.
- {use: gnome-leaping, at: [64.7, 17.9, 22.4], fill: blue}
- {use: gnome-swooping, at: [40, 52.4, 21], fill: red}
- {use: gnome-tumbling, at: [50.7, 74.8, 16], fill: yellow}
- {use: gnome-balancing, at: [63.8, 79.8, 30.8], fill: green, flip: true}
