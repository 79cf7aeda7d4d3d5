# The paper of a card, with its shadow.
- {rect: [5.8, 6.8, 92, 92], round: 3.7, fill: grey, stroke: none, texture: true}
- {rect: [4, 4, 92, 92], round: 2.8, fill: paper}
