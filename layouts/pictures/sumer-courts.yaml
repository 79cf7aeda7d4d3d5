# The boat where pieces wait, and the temple where they end, in tenths of a square.
- {path: M12.6 32.8 Q14.6 32.2 15 33.6 Q15.6 35 19 35 H49 Q52.4 35 53 33.6 Q53.4 32.2 55.4 32.8 Q54.6 37.6 49 37.6 H19 Q13.4 37.6 12.6 32.8 Z, fill: accent}
- {path: M19 35 V37.6 M19.7 35 V37.6, repeat: 8, step: [4.2, 0]}
- {path: M11.6 37.6 q1.2 -0.7 2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0
    t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0, fill: blue, thick: 0.55}
- {path: M17 39.4 Q19 37.9 21 39.4 L22 38.7 V40.1 L21 39.4 Q19 40.9 17 39.4 Z, fill: light, repeat: 3, step: [13, 0]}
- {circle: [18, 39.3, 0.18], fill: ink, stroke: none, repeat: 3, step: [13, 0]}
- {path: M24.6 39.6 q0.7 -0.7 1.4 0 t1.4 0, stroke: blue, repeat: 3, step: [13, 0]}
- {path: M67 40.6 L68 37.8 H70 L70.8 35.6 H73 V33 H77.4 V35.6 H79.6 L80.4 37.8 H82.4 L83.4 40.6 Z, fill: orange}
- {path: M68 37.8 H82.4 M71 35.6 H79.4}
- {polygon: [74.5, 35.6, 75.9, 35.6, 76.5, 40.6, 73.9, 40.6], fill: light}
- {rect: [74.6, 33.9, 1.2, 1.7], fill: blue}
- {use: sumer-palm, at: [63.9, 37.2, 7], repeat: 2, step: [22.6, 0]}
