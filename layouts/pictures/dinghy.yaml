# A boat without water of its own, for scenes.
- {line: [50, 5, 50, 70]}
- {path: M55 10 Q82 32 86 60 H55 Z, fill: white}
- {polygon: [45, 20, 45, 60, 15, 60], fill: yellow}
- {path: M7 67 H93 Q88 84 76 89 H24 Q12 84 7 67 Z, fill: red}
