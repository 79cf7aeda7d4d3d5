title: Leiterspiel mit Chips
summary: Leitern kosten, Schlangen bringen etwas ein, und wer zuerst oben ist, bekommt die Kasse.
options:
  tokens: Was jeder aus der letzten Partie behalten hat, in Spielreihenfolge, etwa `23 17`.
