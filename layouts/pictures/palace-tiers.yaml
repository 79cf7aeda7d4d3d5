# Storeys of little windows that rise to the middle.
- {path: M5 67 V62 Q11 52 17 62 V67 Z, fill: side-deep, mirror: true}
- {path: M17 67 V56 Q25 44 33 56 V67 Z, fill: side, mirror: true}
- {path: M33 67 V53 H39 V48 Q47 45 50 40 Q53 45 61 48 V53 H67 V67 Z, fill: side}
- {path: M15.5 55 H33 V57 H15.5 Z M31 52 H50 V54.4 H31 Z, fill: orange, mirror: true}
- {path: M22 65 V61 L25 58.5 L28 61 V65 Z M37 65 V59 L40 56.5 L43 59 V65 Z, fill: light, mirror: true}
- {path: M47 65 V59 L50 56.5 L53 59 V65 Z M47.5 51 V48 L50 45.5 L52.5 48 V51 Z, fill: light}
- {use: palace-arcade, at: [50, 50, 100], fill: side}
