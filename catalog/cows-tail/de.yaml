title: Der Kuhschwanz
summary: "Würfle und schmück den Regenbogenschwanz deiner Kuh."
rules:
  aim: "{partial, select, yes {Beleg als Erster alle Perlen am Schwanz deiner Kuh.} other {Schmück alle sechs Strähnen am Schwanz deiner Kuh mit einer Schleife.}}"
  setup: "{prepare} Würfelt reihum: Die höchste Zahl beginnt."
  row: "{partial, select, yes {Beleg so viele Perlen, wie du gewürfelt hast, auf einer einzigen Strähne, die noch genug weiße hat: Wenn es geht, musst du. Sonst passiert nichts.} other {Such die Strähne mit so vielen Perlen und leg die passende Schleife auf ihren Würfel. Schon belegt? Gib weiter.}}"
  end: "{partial, select, yes {Wer zuerst keine weiße Perle mehr hat, gewinnt die Rosette.} other {Wer zuerst alle sechs Schleifen gelegt hat, gewinnt die Rosette.}}"
leads:
  row: "Deine Strähne."
variants:
  partial=yes: "Mal so viele Perlen an, wie du würfelst, auf einer Strähne mit genug weißen. Wenn es geht, musst du. Wer zuerst alle hat, gewinnt."
  partial=no: "Leg eine Schleife auf die Strähne, die zu deinem Wurf passt."
labels:
  partial: "Spielweise"
  partial=yes: Perle für Perle
  partial=no: Mit Schleifen
options:
  partial: "Ob ein Wurf seiner Strähne eine Schleife bringt oder Perlen auf einer beliebigen Strähne belegt."
tip: "{partial, select, yes {Mach eine Strähne ganz fertig, wann immer es geht: Für eine einzelne Perle brauchst du eine 1.} other {Zählt die Perlen laut und ruft bei jeder Schleife „Muh!“}}"
captions:
  card: "Sechs Strähnen mit 1 bis 6 Perlen."
  throw: "Eine 6! Such den gleichen Würfel."
  example: "{name-1} hat eine 4 und eine 6 gewürfelt. Noch vier Strähnen!"
  won: "{partial, select, yes {Alle Perlen sind belegt!} other {Ein Regenbogen aus Schleifen!}}"
words:
  bow: "{n, plural, one {# Schleife} other {# Schleifen}}"
  covers: "Rosinen oder {crayons}"
  prize: "Siegerrosette"
  champion: "Gewonnen!"
  colouring: Ausmalbild
  colour-us: "Mal uns aus!"
  prepare: "{partial, select, yes {Jeder nimmt eine Kuh und für ihre Perlen 21 Rosinen oder einen Buntstift. Keine Rosinen für Kinder unter 3 Jahren: Erstickungsgefahr!} other {Jeder nimmt eine Kuh und sechs bunte Schleifen, von 1 bis 6.}}"
  line: die geworfene Zahl{partial, select, yes { und die Strähne, falls es eine andere ist; `4 @6` belegt vier Perlen der Sechsersträhne} other {}}
  claimed: "die weißen Perlen, die der Spieler noch hat"
