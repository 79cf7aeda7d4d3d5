# It trots to the right, with its teeth shut on something.
side: green
shapes:
  - {path: M34 71.8 L32.2 83.5 L26.8 93.4 h4.5, fill: brown, thick: 4.5}
  - {path: M39.4 68.2 L52 78.1 L49.3 89.8 h4.5, fill: orange-pale, thick: 6.3}
  - {path: M3.4 61 Q8.8 50.2 16 48.4 Q25 32.2 34.9 50.2 Q39.4 57.4 43 53.8 Q46.6 46.6 43 32.2 L56.5 34 Q61 57.4 50.2 69.1 Q43 79 23.2 77.2 Q3.4 77.2 3.4 61 Z, fill: orange-pale, join: true}
  - {path: M14.2 50.2 Q25 29.5 36.7 52 L37.6 67.3 Q25 71.8 14.2 67.3 Z, fill: side}
  - {path: M12.4 64.6 Q25 69.1 39.4 63.7, fill: accent, thick: 2.7, inside: true}
  - {path: M44.4 50.2 Q50.2 55.6 57 51.1, fill: side, thick: 2.7}
  - {circle: [52, 57.4, 2.5], fill: accent}
  - {use: palace-camel-head, at: [54, 28, 47], fill: side}
