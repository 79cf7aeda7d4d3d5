title: Schlagdame
aliases: [Fressdame]
summary: Wer alles verliert, gewinnt, und Steine zu verschenken ist schwerer, als es aussieht.
options:
  blocked: Wer noch Steine hat, aber nicht ziehen kann, gewinnt mit `wins` und verliert mit `loses`.
