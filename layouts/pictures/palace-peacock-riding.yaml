# It cheers, with its tail in the wind.
side: blue
shapes:
  - {path: M52.9 77.2 Q26.6 94.1 9.6 81 Q-1.6 71.6 9.6 62.2 Q-5.4 45.2 11.5 37.7 Q7.8 17 28.4 20.8 Q39.7 13.3 47.2 28.3 Z, fill: green}
  - {path: M51 71.6 L9.6 62.2 M51 69.7 L11.5 37.7 M51 67.8 L28.4 20.8, stroke: green-deep}
  - {path: M17.2 73.4 h0.1 M15.3 50.9 h0.1 M21.9 33 h0.1 M38.8 30.2 h0.1, fill: accent, thick: 11.3}
  - {path: M17.2 73.4 h0.1 M15.3 50.9 h0.1 M21.9 33 h0.1 M38.8 30.2 h0.1, fill: side, thick: 5.6, stroke: none}
  - {path: M54.8 81 L52.9 94.1 h6.6 M64.2 81 L66 92.2 h6.6, fill: orange, thick: 1.9}
  - {use: palace-peacock-bust, fill: side}
