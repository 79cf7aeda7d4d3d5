style: points
rings: 3
tint: blue
