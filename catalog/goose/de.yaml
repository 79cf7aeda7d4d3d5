title: Gänsespiel
aliases: [Das Gänsespiel]
summary: Watschle durch die Spirale bis ins Nest und hoffe, dass das nächste Feld es gut mit dir meint.
notes:
  bounce: >-
    {overshoot, select, bounce {Ein Sonderfeld gilt auch, wenn du vom Ziel rückwärts darauf landest.} other {}}
captions:
  start: Alle beginnen außen an der Spirale.
  goose: Wohin eine 2 von Feld 16 aus führt.
words:
  pawn: "{n, plural, one {# Gans} other {# Gänse}}"
