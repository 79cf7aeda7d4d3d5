rules:
  aim: Merk dir, wo sich die Bilder verstecken, und sammle mehr Paare als alle anderen.
  setup: Mischt die {cards} Karten und legt sie verdeckt in Reihen zu je {columns} aus, ohne dass sie sich überlappen.
  deck: Das Spiel hat {pairs, plural, one {ein Bild} other {# Bilder}}, und jedes Bild ist auf genau zwei Karten.
  turn-order: >-
    Ihr spielt reihum im Uhrzeigersinn{again, select, yes {, aber wer ein Paar findet, ist noch einmal dran} other {}}.
    Macht aus, wer beginnt.
  turning: >-
    Bist du dran, deckst du nacheinander zwei der Karten auf dem Tisch auf. Alle sollen sie sehen. Unter eine dritte
    darfst du nicht schauen.
  pair: Sind beide Bilder gleich, behältst du das Paar, und seine Plätze bleiben leer.
  same-card: >-
    Karten, die nicht zusammenpassen, werden an ihrem Platz wieder umgedreht, also zeigt ein Platz immer dasselbe Bild.
  end: >-
    Das Spiel endet, wenn das letzte Paar genommen ist. Wer die meisten Paare hat, gewinnt; bei Gleichstand teilt ihr
    den Sieg.
  claim: Die Zahl nach `=` muss angeben, wie viele Paare du hast. Du darfst sie weglassen.
  notation: >-
    Schreibe jeden Versuch in eine eigene Zeile, als zwei Plätze mit ihren Bildern: `1 Katze 4 Boot`. Nenne ein Bild mit
    einem einzigen Wort, immer demselben. Eine Stellung wie `2:S1,0:T3,4:F1=Katze` nennt, wer dran ist, die Punkte, die
    leeren Plätze und die gesehenen Karten. Die Plätze werden in Leserichtung gezählt und behalten ihre Nummer.
words:
  card: "{n, plural, one {# Karte} other {# Karten}}"
  on-the-table: Karten auf dem Tisch
  same-place: Platz {place} wird zweimal genannt.
  no-place: "Es gibt keinen Platz {place}: Sie reichen von 1 bis {cards}."
  gone: Die Karte von Platz {place} ist schon gewonnen.
  showed: Platz {place} zeigte vorher „{picture}“.
  third-card: "„{picture}“ war schon auf den Plätzen {place} und {twin} zu sehen."
  extra-picture: "„{picture}“ wäre ein Bild zu viel."
