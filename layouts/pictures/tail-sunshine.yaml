# The sun comes out from behind a cloud, without outlines, as far things are.
- {circle: [44, 44, 32], fill: yellow-pale, stroke: none, texture: true}
- {circle: [44, 44, 22], fill: yellow, stroke: none, fixed: true}
- {use: tail-cloud, at: [66, 58, 76]}
