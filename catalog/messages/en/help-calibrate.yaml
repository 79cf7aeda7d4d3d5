use: ""
short: Measure your printer's scale and duplex drift
long: "Writes one sheet to print on both sides. It tells you what to give to --measured and --drift.\nPrint it again with those flags to check them."
examples: "coffret calibrate\ncoffret calibrate --measured 97x98.5 --drift 1.5x-2"
