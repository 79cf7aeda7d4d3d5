title: Gänsespiel
aliases: [Das Gänsespiel]
summary: Watschle durch die Spirale bis ins Nest und hoffe, dass das nächste Feld es gut mit dir meint.
notes:
  bounce: >-
    {overshoot, select, bounce {Ein Sonderfeld gilt auch, wenn du vom Ziel rückwärts darauf landest.} other {}}
captions:
  start: Alle beginnen außen an der Spirale.
  fly: "Eine 4 von Feld 10: Die Gänse auf 14 und 18 tragen dich bis zur 22."
words:
  pawn: "{n, plural, one {# Gans} other {# Gänse}}"
