# A star of holly, which looks the same to both players.
- {path: M54.2 45.8 Q54.9 40.8 52.1 37.1 Q57.1 35.9 57.4 30.5 Q61.3 33 64.1 28.8 Q66.5 31.2 71.9 28.1 Q68.8 33.5 71.2 35.9 Q67 38.7 69.5 42.6 Q64.1 42.9 62.9 47.9 Q59.2 45.1 54.2 45.8 Z, fill: green-pale, stroke: none, repeat: 4}
- {path: M50 40.4 a4 4 0 0 0 0 8 a4 4 0 0 0 0 -8 Z M15 13 a2 2 0 0 0 0 4 a2 2 0 0 0 0 -4 Z, fill: red-pale, stroke: none, repeat: 4}
