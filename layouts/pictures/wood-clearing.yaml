# A safe place, as wide as three hats, under the umbrella that marks it.
- {circle: [50, 50, 49.5], fill: purple}
- {circle: [50, 50, 44], fill: yellow-pale, stroke: none}
- {ellipse: [50, 80, 20, 4.6], fill: brown-pale, stroke: none, texture: true}
- {use: umbrella-sign, at: [50, 47, 68], fill: purple, rotate: -10}
