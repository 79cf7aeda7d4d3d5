# Safe behind her friends, she puts out her tongue.
- {path: M30 57 Q14 55 9 43, fill: black, thick: 5.6, mirror: true}
- {use: sheep-stout, fill: blue}
- {path: M36.6 28.6 L42.6 31.6 L36.6 34 M57.6 28.6 L51.4 31.6 L57.6 34, width: 4}
- {path: M43 45.6 Q42 54.6 47 54.6 Q52 54.6 51 45.6 Z, fill: pink-deep}
- {path: M46.4 42 V50 M40 44 Q47 47.6 54 44}
