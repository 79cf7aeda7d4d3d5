# Where a barricade begins. The mark is flat, so that the square looks free once the barricade has gone.
- {circle: [50, 50, 49], fill: purple}
- {circle: [50, 50, 42], fill: purple-pale, stroke: none}
- {path: M24 77 V35 L31 23 L38 35 V47 H43 V33 L50 20 L57 33 V47 H62 V35 L69 23 L76 35 V47 H81 V62 H76 V77 H62 V62 H57 V77 H43 V62 H38 V77 Z M19 47 H24 V62 H19 Z, fill: purple, stroke: purple, solid: true}
