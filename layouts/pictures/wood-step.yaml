# A slice of log, seen from the side.
- {ellipse: [51.3, 59.9, 47.5, 16.1], fill: brown, stroke: none, texture: true}
- {path: M3.8 47.6 V56.1 C5.7 77 89.3 77 91.2 56.1 V47.6 Z, fill: brown-deep}
- {ellipse: [47.5, 47.6, 43.7, 15.2], fill: light}
- {path: M47.5 38.1 A29.4 9.5 0 1 1 22.8 41.9 M47.5 52.3 A15.2 4.8 0 1 1 61.8 49.5, stroke: brown-pale, width: 5, texture: true}
