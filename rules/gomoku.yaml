family: lines
length: 5
pieces: 32
