rules:
  turn-order: Gespielt wird der Reihe nach.
  game-over: Nach dem Ende des Spiels spielt niemand weiter.
  claim: Die Zahl nach `=` muss der Gesamtstand des Spielers nach seinem Zug sein. Man darf sie weglassen.
  result: Das notierte Ergebnis muss zum Ende des Spiels passen. Ein abgebrochenes Spiel darf jedes Ergebnis haben.
words:
  white: Weiß
  black: Schwarz
  red: Rot
  green: Grün
  blue: Blau
  yellow: Gelb
  purple: Lila
  orange: Orange
  pink: Rosa
  brown: Braun
  grey: Grau
  die: "{n} Würfel"
  token: "{n, plural, one {# Chip} other {# Chips}}"
  pawn: "{n, plural, one {# Figur} other {# Figuren}}"
  pencil: ein Stift
