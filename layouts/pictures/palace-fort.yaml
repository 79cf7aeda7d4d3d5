# Battlements, towers and a gatehouse.
- {path: M18 67 V58 h4 v3 h4 v-3 h4 v3 h4 v-3 h4 V67 Z, fill: side-deep, mirror: true}
- {path: M4 67 L5 55 L3 53 V47 h4 v3 h3 v-3 h4 v3 h3 v-3 h4 V53 L19 55 L20 67 Z, fill: side, mirror: true}
- {path: M37 67 V53 H63 V67 Z, fill: side}
- {path: M39 51 Q40 42 50 41 Q60 42 61 51 L66 54 H34 Z, fill: accent}
- {path: M9.5 63 V58 L12 55.5 L14.5 58 V63 Z M41 64 V59 L44 56.5 L47 59 V64 Z, fill: light, mirror: true}
- {use: palace-arcade, at: [50, 50, 100], fill: side}
