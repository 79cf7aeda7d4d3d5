# She leaps, and nets her hat.
- {path: M70 47 Q70 71 83 73 Q96 69 96 43 Z, fill: white}
- {path: M70 52 L91 71 M79 48 L96 61 M96 48 L75 69 M86 48 L70 61, stroke: grey, inside: true}
- {path: M52 52.6 L71 47, fill: brown, thick: 2.4}
- {ellipse: [83, 45, 13.4, 4.4], fill: grey-pale, rotate: -8}
- {use: gnome-hat, at: [82, 33.6, 24], fill: side, rotate: -14}
- {path: M70 47 Q85 53 96 43, fill: brown, thick: 2}
- {use: gnome-lass-leaping, at: [44, 50, 100], fill: side}
- {path: M38 45 Q46 55 56 51.6, fill: side, thick: 6.4}
- {use: gnome-fist, at: [60, 50.4, 10], rotate: 75}
