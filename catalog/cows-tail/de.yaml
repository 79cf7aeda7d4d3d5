title: Der Kuhschwanz
summary: "Würfle und schmück den Regenbogenschwanz deiner Kuh."
rules:
  aim: "{partial, select, yes {Beleg als Erster alle Gänseblümchen am Schwanz deiner Kuh.} other {Schmück alle sechs Zöpfe am Schwanz deiner Kuh mit einer Schleife.}}"
  setup: "{prepare} Würfelt reihum: Die höchste Zahl beginnt."
  row: "{partial, select, yes {Beleg so viele Gänseblümchen, wie du gewürfelt hast, auf einem einzigen Zopf, der noch genug weiße hat: Wenn es geht, musst du. Sonst passiert nichts.} other {Such den Zopf mit so vielen Gänseblümchen und leg die passende Schleife auf seinen Würfel. Schon belegt? Gib weiter.}}"
  end: "{partial, select, yes {Wer zuerst kein weißes Gänseblümchen mehr hat, gewinnt die Rosette.} other {Wer zuerst alle sechs Schleifen gelegt hat, gewinnt die Rosette.}}"
leads:
  row: "Dein Zopf."
variants:
  partial=yes: "Bedeck mit Buntstift oder Rosinen so viele Blümchen eines Zopfs, wie du würfelst. Wenn es geht, musst du. Wer zuerst alle hat, gewinnt."
  partial=no: "Leg eine Schleife auf den Zopf, der zu deinem Wurf passt."
labels:
  partial: "Spielweise"
  partial=yes: Blume für Blume
  partial=no: Mit Schleifen
options:
  partial: "Ob ein Wurf seinem Zopf eine Schleife bringt oder Gänseblümchen auf einem beliebigen Zopf belegt."
tip: "{partial, select, yes {Mach einen Zopf ganz fertig, wann immer es geht: Für ein einzelnes Gänseblümchen brauchst du eine 1.} other {Zählt die Gänseblümchen laut und ruft bei jeder Schleife „Muh!“}}"
captions:
  card: "Sechs Zöpfe mit 1 bis 6 Gänseblümchen."
  throw: "Eine 6! Such den gleichen Würfel."
  example: "{name-1} hat eine 4 und eine 6 gewürfelt. Noch vier Zöpfe!"
  won: "{partial, select, yes {Alle Gänseblümchen sind belegt!} other {Ein Regenbogen aus Schleifen!}}"
words:
  bow: "{n, plural, one {# Schleife} other {# Schleifen}}"
  covers: "Rosinen oder {crayons}"
  prize: "Siegerrosette"
  champion: "Gewonnen!"
  colouring: Ausmalbild
  colour-us: "Mal uns aus!"
  prepare: "{partial, select, yes {Jeder nimmt eine Kuh und für ihre Gänseblümchen 21 Rosinen oder einen Buntstift. Keine Rosinen für Kinder unter 3 Jahren: Erstickungsgefahr!} other {Jeder nimmt eine Kuh und sechs bunte Schleifen, von 1 bis 6.}}"
  line: die geworfene Zahl{partial, select, yes { und der Zopf, falls es ein anderer ist; `4 @6` belegt vier Gänseblümchen des Sechserzopfs} other {}}
  claimed: "die weißen Gänseblümchen, die der Spieler noch hat"
