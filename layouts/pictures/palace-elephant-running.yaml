# It gallops to the right, with its trunk raised.
side: red
shapes:
  - {path: M14.2 49.6 Q9.4 44.8 3.8 42.4, fill: grey, thick: 2.1}
  - {path: M23.8 64 Q27 73.6 20.6 81.6 Q24.6 86.4 31.8 86.4 Q39 78.4 37.4 64 Z M41.4 64 Q44.6 72 39 77.6 Q40.6 84 47 85.6 Q57.4 76.8 54.2 62.4 Z, fill: grey-deep}
  - {path: M12.6 49.6 C12.6 35.2 30.2 30.4 47.8 36.8 L59 54.4 Q67 62.4 70.2 74.4 Q66.2 80.8 58.2 80.8 Q55.8 72 48.6 68.8 Q38.2 72 28.6 68.8 Q22.2 76 13.4 80.8 Q6.2 77.6 4.6 71.2 Q11 66.4 13.4 59.2 Z, fill: grey}
  - {path: M9.4 78.4 Q22.2 72 27.8 63.2 Q39.8 68.8 51 64 Q59 68.8 61.4 81.6 V84.8 H9.4 Z M43 48 Q47.8 64 63.8 59.2 L59 48 Z, fill: grey-deep, stroke: none, inside: true, texture: true}
  - {path: M9.4 65.6 Q11.8 73.6 19.8 76.8 M68.6 66.4 Q63.8 72.8 54.2 73.6, fill: accent, thick: 2.4, inside: true}
  - {path: M6.2 73.6 Q10.2 72 9 77.2 Q13 75.2 12.6 80 Q7.8 77.6 6.2 73.6 Z M69.8 74.9 Q65.4 73.6 66.2 78.6 Q61.4 76 61.4 80.5 Q67 79.2 69.8 74.9 Z, fill: white}
  - {path: M18.2 57.6 l-4 5.6 l4 1.6 Z M24.6 60 l-4 6.4 l4 1.1 Z M31 60.8 l-3.2 6.4 l4 0.8 Z M37.4 59.2 l-2.4 6.4 l4 0.5 Z, fill: side}
  - {path: M18.2 38.4 Q28.6 30.4 43 35.2 L42.2 58.4 Q28.6 65.6 16.6 57.6 Q19.8 48 18.2 38.4 Z, fill: accent}
  - {path: M21 36.5 Q30.2 31.2 40.6 34.4 L39.8 56.4 Q28.6 62.4 19.8 56 Q22.2 48 21 36.5 Z, fill: side}
  - {use: heart, at: [27.8, 52.8, 10.4], fill: white}
  - {path: M60.6 25.6 C65 15 76.6 19 73.4 32 L68.6 38.4 Z, fill: grey-deep}
  - {path: M67 39 C76 43 79 37 77.6 28 Q76 18 83.4 12.4 Q86 13.6 85.6 15.6 Q88.4 15.6 89 18.6 Q83.6 21 85 28 C88 44 80 54 67 51.2 Z, fill: grey}
  - {ellipse: [56.6, 40.8, 16.8, 17.6], fill: grey, join: true}
  - {path: M78 45 l2 2.4 M81.4 40 l3 1.2 M82.4 34 h3}
  - {path: M54.2 48 Q60.6 52 67.8 51.2 Q65.4 58.4 59.8 57.2 Q55.8 55.2 54.2 48 Z, fill: red-deep}
  - {ellipse: [60.6, 56.8, 4, 2.4], fill: pink, stroke: none, inside: true}
  - {path: M62.2 48.8 Q67 55.2 75 54.4 Q67 60 59.8 51.2 Z, fill: white}
  - {path: M47 31.2 C38.2 17.6 22.2 24 27.8 36 Q29.4 41.6 33.4 43.2 Q33.4 52.8 41.4 53.6 Q47 51.2 47 44.8, fill: grey}
  - {path: M44.6 33.6 C38.2 24 27.8 27.2 31.8 35.2 Q33.4 39.2 36.6 40.8 Q36.6 48.8 41.4 49.6 Q45.4 46.4 44.6 33.6 Z, fill: pink, stroke: none}
  - {path: M46.2 27.2 Q57.4 17.6 69.4 28.8 Q63.8 28 60.6 32.8 Q54.2 27.2 46.2 27.2 Z, fill: side}
  - {path: M57.4 14.4 Q64.6 20 59.8 28 Q53.4 22.4 57.4 14.4 Z, fill: accent}
  - {ellipse: [51.8, 46, 3, 2.1], fill: pink, stroke: none, texture: true}
  - {path: M52.6 38.4 a3.4 4.2 0 1 0 6.8 0 a3.4 4.2 0 1 0 -6.8 0 M63.8 37.6 a2.8 3.8 0 1 0 5.6 0 a2.8 3.8 0 1 0 -5.6 0, fill: paper}
  - {path: M57.2 38.7 h0.1 M67.6 37.9 h0.1, fill: ink, thick: 3.5, stroke: none}
  - {path: M57.8 37.9 h0.1 M68 37.1 h0.1, fill: paper, thick: 1.1, stroke: none}
  - {path: M51.8 33.2 Q54.2 30.8 57.4 32.4 M53 48.8 Q53.8 47.2 55.8 47.2}
