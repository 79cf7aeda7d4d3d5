# She leaps, with her arms out for the hat that she holds.
- {path: M53 44 Q65 43 73 31, fill: orange-pale, thick: 4}
- {use: gnome-fist, at: [75, 29, 9], rotate: 50}
- {path: M48 40 Q55 37 60 40 L61 46 Q56 50 50 48 Z, fill: side-deep}
- {use: gnome-lass-leaping, fill: side}
- {path: M50 48 Q58 51.6 62 48.6 L72.6 38, fill: orange-pale, thick: 4.2}
- {path: M41 45 Q44 41.6 48 43.4 L54 46.2 L52 52.4 Q44 52.6 41.4 49, fill: side}
- {path: M54.2 46.2 L52.2 52.2, fill: white, thick: 1.6}
