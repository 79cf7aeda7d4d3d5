title: Mikado
aliases: [Mikadospiel]
summary: "Luft anhalten und ruhige Hand: Ein winziges Wackeln, und der Nächste ist dran."
rules:
  setup: "Einer stellt alle Stäbe in der Faust senkrecht auf den Spielplan und lässt los. Fallen sie schlecht und sind alle einverstanden, dürft ihr es einmal wiederholen. Vorsicht, spitz: Haltet sie von Gesichtern fern."
tip: Nimm erst die freien Stäbe, dann die oberen. Stütz den Ellbogen auf, dann zittert die Hand weniger. Auf einer Tischdecke rollt nicht so viel weg.
story: „Mikado“ ist ein alter Name für den Kaiser von Japan. Darum heißt so der wertvollste Stab.
captions:
  heap: So liegen die Stäbe gut.
  turns: Die ersten Züge einer Runde
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarine}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzen}}"
  samurai: "{n, plural, one {# Samurai} other {# Samurai}}"
  worker: "{n} Arbeiter"
  pens: "Filzstifte"
  marking: "Halte die Spieße einer Sorte nebeneinander und mal ihre Ringe auf einmal."
  drop: "Hier loslassen!"
notes:
  rings: "Je mehr Ringe, desto mehr Punkte. Mit Filzstiften geht es am schnellsten; die Banderolen braucht nur, wer keine hat."
