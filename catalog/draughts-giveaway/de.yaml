title: Schlagdame
aliases: [Fressdame]
summary: Wer alles verliert, gewinnt, und Steine zu verschenken ist schwerer, als es aussieht.
options:
  blocked: Ob gewinnt (`wins`) oder verliert (`loses`), wer noch Steine hat, aber nicht ziehen kann.
