use: ""
short: Maßstab und Duplex-Versatz deines Druckers messen
long: "Schreibt ein Blatt zum beidseitigen Drucken. Es sagt dir, was du bei --measured und --drift angeben musst.\nDrucke es zur Probe mit diesen Werten noch einmal."
examples: "coffret calibrate\ncoffret calibrate --measured 97x98.5 --drift 1.5x-2"
