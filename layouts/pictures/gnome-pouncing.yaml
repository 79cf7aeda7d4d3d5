# She leaps, with her arms out for the hat that she holds.
- {path: M50 42 Q64 41 73 31, fill: side-deep, thick: 6}
- {use: gnome-fist, at: [75, 29, 9], rotate: 50}
- {use: gnome-lass-leaping, fill: side}
- {path: M44 44 Q58 52 72 39, fill: side, thick: 6.4}
- {path: M68.6 38 L72.6 42.4, fill: white, thick: 2.4}
