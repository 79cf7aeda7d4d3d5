# An open hand, its fingers up and its thumb to the left.
side: orange-pale
shapes:
  - {path: M34 92 Q20 80 6 56 Q6 42 20 48 L30 58 L24 20 Q30 6 40 18 L46 42 L46 10 Q55 -2 63 10 L63 42 L72 18 Q84 10 86 24 L80 64 Q78 84 66 92 Z, fill: side}
