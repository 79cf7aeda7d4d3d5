# Low enough to stand between two rows of the road.
side: orange
shapes:
  - {path: M72 34 V19 H81 V34 Z M9 80 V50 L29 26 L50 50 H93 V80 Z, fill: light}
  - {path: M50 50 H95 V82 H50 Z, fill: brown-pale, inside: true}
  - {path: M29 24 H85 L98 54 H53 Z, fill: side}
  - {path: M36 34 H92 M44 44 H98, stroke: side-deep, inside: true, texture: true}
  - {path: M4 54 L29 24 L53 54, fill: brown-deep, thick: 4}
  - {path: M21 80 V61 Q29 49 37 61 V80 Z, fill: brown}
  - {path: M61 60 h10 v12 h-10 Z M71 60 h10 v12 h-10 Z M25 44 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0, fill: yellow}
