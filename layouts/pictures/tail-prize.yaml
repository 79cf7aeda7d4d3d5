# The winner's card, as the rules show it.
- {rect: [15, 0, 70, 100], fill: blue}
- {rect: [17.5, 2.5, 65, 95], fill: yellow-pale}
- {use: tail-rosette, at: [50, 56, 76]}
- {star: [34, 12, 5, 2.4], fill: yellow, repeat: 3, step: [16, 0]}
