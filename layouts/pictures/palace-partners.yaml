# The elephant and the camel, who play as one team.
- {use: parade-camel, at: [68, 50, 76], fill: green, flip: true}
- {use: parade-elephant, at: [31, 58, 68], fill: red}
