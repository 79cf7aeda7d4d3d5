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
  - {path: M41.2 25 Q34 18.7 31.3 23.2 Q34 30.4 41.2 30.4 Z, fill: brown}
  - {path: M39.4 28.6 Q39.4 17.8 50.2 17.8 Q58.3 17.8 61 25 Q72.7 25 72.7 33.1 Q72.7 37.6 68.2 38.5 Q67.3 43.9 59.2 43 Q39.4 43 39.4 28.6 Z, fill: orange-pale}
  - {path: M53.8 34.9 Q59.2 38.5 70 37.2 Q64.6 42.1 58.3 40.3 Q54.7 38.5 53.8 34.9 Z, fill: white}
  - {path: M59.2 37.2 V40.3 M63.7 37.8 V40.5 M52 35.8 Q52.9 34 54.7 33.6 M66.4 29.5 q1.8 0 2.7 1.8}
  - {path: M38.5 23.2 Q34.9 10.6 48.4 9.7 Q60.1 8.8 59.2 19.6 Q48.4 17.8 38.5 23.2 Z, fill: side}
  - {path: M39.4 17.8 Q46.6 12.4 52 17.8}
  - {path: M49.3 2.5 Q56.5 8.8 52.9 17.8 Q46.6 10.6 49.3 2.5 Z, fill: accent}
  - {ellipse: [52, 26.8, 3.6, 4.3], fill: paper}
  - {circle: [53.3, 27.3, 2.1], fill: ink, stroke: none}
  - {path: M48 25.9 Q52 20.5 56 26.4 Z, fill: brown}
