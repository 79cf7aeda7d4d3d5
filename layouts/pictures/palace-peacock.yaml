# It dances, with its tail spread.
side: blue
shapes:
  - {path: M46 78 L10 82 Q-1 73 4 62 Q-4 48 7 39 Q5 22 21 20 Q26 5 41 9 Q53 0 64 10 Q80 8 83 23 Q97 28 92 43 Q100 54 89 63 Z, fill: green}
  - {path: M46 74 L4 62 M46 74 L7 39 M46 74 L21 20 M46 74 L41 9 M46 74 L92 43, stroke: green-deep}
  - {path: M13 72 h.1 M12 53 h.1 M18 34 h.1 M33 21 h.1 M73 20 h.1 M85 53 h.1 M52 14 h.1 M84 34 h.1, fill: accent, thick: 9.6}
  - {path: M13 72 h.1 M12 53 h.1 M18 34 h.1 M33 21 h.1 M73 20 h.1 M85 53 h.1 M52 14 h.1 M84 34 h.1, fill: side, thick: 5, stroke: none}
  - {path: M46 84 L44 96 h8 M44 96 l-4 .6 M55 83 L67 89 L75 84 l1 -5 M75 84 l5 1, fill: orange, thick: 2}
  - {use: palace-peacock-bust, at: [42, 61, 76], fill: side, rotate: -6}
