title: Pachisi im Team
summary: "Zwei gegen zwei: Baut gemeinsam Sperren und wartet aufeinander, um zusammen zu gewinnen."
notes:
  six: "{has-again, select, yes {Wer nach einer {again} passt, darf trotzdem noch einmal würfeln.} other {}}"
