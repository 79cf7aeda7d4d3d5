# The crown of a date palm, seen from below.
- {path: M50 50 Q74 18 100 30 L92 32 L94 38 L84 35 L85 42 L75 39 L75 46 L66 44 L64 51 Z, fill: accent-deep, mirror: true}
- {path: M50 50 Q82 52 88 92 L81 83 L78 88 L74 75 L69 80 L67 68 L61 71 L59 61 L53 62 Z, fill: accent-deep, mirror: true}
- {path: M50 50 Q86 34 99 66 L93 60 L92 67 L84 57 L81 64 L75 54 L70 60 L65 52 L60 57 Z, fill: accent, mirror: true}
- {path: M50 48 Q74 42 94 56, stroke: accent-deep, mirror: true, texture: true}
- {path: M52 52 Q64 58 62 72 Q57 78 53 71 Q51 62 52 52 Z, fill: red-deep, mirror: true}
- {path: M56 60 h.1 M59 66 h.1 M56 70 h.1, stroke: accent, width: 5, mirror: true, texture: true}
