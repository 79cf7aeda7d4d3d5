# It bounds to the right, and looks back.
side: yellow
shapes:
  - {path: M28 56 C12 46 32 30 28 14 Q26 4 17 5, fill: orange, thick: 6}
  - {path: M20 47 l5.6 -2.6 l-.4 4 Z M23 35 l5 4.6 l-6 -1 Z M25.4 17 l5.4 -3.6 l.4 4 Z M23 9 l1.4 -5.6 l3 2.6 Z, fill: ink, stroke: none}
  - {path: M38 66 Q36 78 24 82 L20 88 M66 66 Q70 78 80 82, fill: orange, thick: 9}
  - {path: M21 60 C22 44 44 44 62 46 L78 58 Q86 63 94 63 Q102 66 98 73 Q94 77 86 74 L68 72 Q52 78 38 72 Q30 76 20 75 L12 82 Q3 84 3 76 Q6 68 14 66 Z, fill: orange}
  - {path: M36 76 Q48 62 68 72 L70 80 Z M89 58 Q85 68 89 80 H104 V58 Z M0 68 Q12 70 15 84 H0 Z, fill: white, stroke: none, inside: true}
  - {path: M25 48 Q33 52 32 62 Q29 55 22 54 Z M34 44 Q42 52 39 63 Q37 53 30 47 Z M15 64 L23 71 L20 62 Z M80 58 L77 68 L85 61 Z, fill: ink, stroke: none, inside: true}
  - {path: M42 45.5 Q50 44 59 46 L61 63 Q52 68 44 63 Z, fill: side}
  - {star: [51.5, 56, 5.5, 2.5], fill: white}
  - {path: M92 68 L98 69 M91 72 L96 74 M5 80 L9 76 M9 82 L12 78}
  - {path: M56 52 Q70 70 86 52 Z, fill: side}
  - {path: M53 22 m-7 0 a7 7 0 1 0 14 0 a7 7 0 1 0 -14 0 M89 25 m-7 0 a7 7 0 1 0 14 0 a7 7 0 1 0 -14 0, fill: orange}
  - {path: M53 22 h.1 M89 25 h.1, fill: pink, thick: 7, stroke: none}
  - {path: M71 17 Q92 19 92 38 L96 45 L91 46 L92 51 L86 51 Q80 59 68 58 Q56 57 52 49 L46 48 L48 44 L44 41 L49 36 Q51 16 71 17 Z, fill: orange}
  - {path: M42 42 Q54 46 61 39 H73 Q82 48 98 45 V62 H42 Z, fill: white, stroke: none, inside: true}
  - {path: M47 30 L55 34 L47 36 Z M94 32 L84 36 L94 38 Z M94 40 L84 41 L94 44 Z, fill: ink, stroke: none, inside: true}
  - {path: M55 22 Q52 8 72 8 Q90 10 87 24 Q78 26 71 22 Q62 25 55 22 Z, fill: side}
  - {path: M71 22 Q76 13 84 14 M71 22 Q66 12 58 13}
  - {path: M74 -1 Q81 10 71 20 Q65 9 74 -1 Z, fill: white}
  - {path: M56.5 34 a4.5 5.5 0 1 0 9 0 a4.5 5.5 0 1 0 -9 0 M71.5 35 a4.8 5.7 0 1 0 9.6 0 a4.8 5.7 0 1 0 -9.6 0, fill: paper}
  - {path: M59.5 34 h.1 M74.6 35 h.1, fill: ink, thick: 5, stroke: none}
  - {path: M60.2 33 h.1 M75.3 34 h.1, fill: paper, thick: 1.6, stroke: none}
  - {path: M60 47.5 Q64 49 67 45.5 Q71 50 76 48 Q73 56 67 55.5 Q62 55 60 47.5 Z, fill: red-deep}
  - {ellipse: [67.5, 55, 4.5, 3], fill: pink, stroke: none, inside: true}
  - {path: M63.5 40.5 Q67.5 39 71.5 41 L67.2 45 Z, fill: pink-deep}
  - {path: M57 45 Q58 47 60 47.5 M79 46 Q78 48 76 48 M57 27 Q60 25 63 26.5 M75 27.4 Q79 26.4 82 29.4}
