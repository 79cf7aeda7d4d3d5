# A banner at each end of the row that the wolf must reach.
- {rect: [0, 14, 100, 72], fill: red}
- {rect: [7, 21, 86, 58], fill: white, stroke: none}
- {use: wolf-head, at: [50, 50, 88]}
