# The gnomes of the hats' board. They keep off its seams, at x 57.4 and y 44.6.
- {use: gnome-leaping, at: [66.3, 17.4, 20], fill: blue}
- {use: gnome-swooping, at: [40.9, 54.8, 18.6], fill: red}
- {use: gnome-dashing, at: [50, 78.2, 17.6], fill: yellow}
- {use: gnome-sneaking, at: [65.4, 74.4, 24], fill: green}
