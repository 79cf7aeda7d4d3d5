# The gnomes of the hats' board. They keep off its seams, at x 57.4 and y 44.6.
- {use: gnome-leaping, at: [67, 19, 20], fill: blue}
- {use: gnome-swooping, at: [40.9, 54.8, 18.6], fill: red}
- {use: gnome-dashing, at: [47.8, 79.6, 19], fill: yellow}
- {use: gnome-sneaking, at: [65.6, 74.6, 24], fill: green, rotate: 7}
