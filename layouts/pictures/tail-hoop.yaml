# A cereal hoop.
- {circle: [50, 50, 47], fill: brown, solid: true}
- {circle: [50, 50, 15], fill: paper}
- {path: M20 44 Q24 24 44 19, stroke: brown-pale, width: 5, texture: true}
