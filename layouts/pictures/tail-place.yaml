# A plait's die, on which its bow goes. The pips are drawn with the tail.
- {rect: [0, 0, 100, 100], round: 16, fill: side}
- {rect: [10, 10, 80, 80], round: 14, fill: paper}
