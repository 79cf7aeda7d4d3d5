# It fills its box from y 22.
- {path: M50 33 V22 L61 25 L50 28 M12 50 V41 L21 43.5 L12 46 M88 50 V41 L97 43.5 L88 46, fill: accent}
- {path: M39 50 H61 V80 H39 Z M25 60 H35 V80 H25 Z M65 60 H75 V80 H65 Z, fill: white}
- {path: M56 50 h5 V80 h-5 Z M32 60 h3 V80 h-3 Z M72 60 h3 V80 h-3 Z, fill: purple-pale, stroke: none, inside: true}
- {path: M16 99 V72 h7 v3 h4 v-3 h5 v3 h3 V66 h6 v3 h3 v-3 h4 v3 h4 v-3 h4 v3 h3 v-3 h6 V75 h3 v-3 h5 v3 h4 v-3 h7 V99 Z, fill: white}
- {path: M65 75 H69 V99 H65 Z M20 72 H24 V99 H20 Z, fill: purple-pale, stroke: none, inside: true}
- {path: M3 99 L4 66 H20 L21 99 Z M79 99 L80 66 H96 L97 99 Z, fill: white}
- {path: M16 66 h6 V99 h-6 Z M92 66 h6 V99 h-6 Z, fill: purple-pale, stroke: none, inside: true}
- {path: M35 51 Q46 44 50 31 Q54 44 65 51 Q50 54 35 51 Z M1 67 Q9 60 12 48 Q15 60 23 67 Q12 70 1 67 Z M77 67 Q85 60 88 48 Q91 60 99 67 Q88 70 77 67 Z, fill: purple}
- {path: M22.5 61 Q28 56 30 47 Q32 56 37.5 61 Z M24.5 79 H29.5 V91 L27 88 L24.5 91 Z, fill: pink-deep, mirror: true}
- {path: M47 63 V58 Q50 53 53 58 V63 Z M9.5 81 V76 Q12 72 14.5 76 V81 Z M85.5 81 V76 Q88 72 90.5 76 V81 Z M28.5 69 V65 Q30 62.5 31.5 65 V69 Z M68.5 69 V65 Q70 62.5 71.5 65 V69 Z, fill: yellow}
- {path: M6 88 h5 M9 92 h6, stroke: grey, mirror: true, texture: true}
# The gate stands open round the goal.
- {path: M32 100 V86 A18 18 0 0 1 68 86 V100 Z, fill: gold}
- {path: M35.6 100 V86 A14.4 14.4 0 0 1 64.4 86 V100 Z, fill: yellow-pale}
- {star: [50, 76.6, 3.2, 1.5], fill: yellow}
- {star: [44.8, 79.4, 1.8, 0.8], fill: yellow, mirror: true}
