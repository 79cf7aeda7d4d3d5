title: Der Kuhschwanz
summary: "Würfle und schmück den Regenbogenschwanz deiner Kuh."
rules:
  aim: "Beleg als Erster alle Perlen am Schwanz deiner Kuh."
  row: "{partial, select, yes {Beleg so viele Perlen, wie du gewürfelt hast, auf einer einzigen Strähne, die noch genug weiße hat: Wenn es geht, musst du. Sonst passiert nichts.} other {Such die Strähne, die deinen Wurf zeigt, und beleg alle ihre Perlen. Sind sie schon belegt, passiert nichts.}}"
  end: "Wer zuerst keine weiße Perle mehr hat, gewinnt."
leads:
  row: "Deine Strähne."
variants:
  partial=yes: "Jede Strähne mit genug weißen Perlen zählt: Mit einer 2 belegst du etwa zwei Perlen der Fünfersträhne. Wenn es geht, musst du."
  partial=no: "Beleg nur die ganze Strähne, die zu deinem Wurf passt."
labels:
  partial: "Belegen"
  partial=yes: Perle für Perle
  partial=no: Ganze Strähnen
options:
  partial: "Ob ein Wurf nur für seine eigene Strähne gilt oder auch für einen Teil einer längeren."
tip: "{partial, select, yes {Mach eine Strähne ganz fertig, wann immer es geht: Für eine einzelne Perle brauchst du eine 1.} other {Ist eine Strähne fertig, rufen alle „Muh!“ Wer gewinnt, darf die Rosinen naschen. Keine da? Mal die Perlen aus.}}"
captions:
  card: "Sechs Strähnen mit 1 bis 6 Perlen."
  throw: "Eine 6! Such den gleichen Würfel."
  example: "{name-1} hat eine 4 und eine 6 gewürfelt. Noch vier Strähnen!"
  won: "Alles belegt: Dafür gibt es die Siegerschleife."
words:
  covers: Rosinen oder Frühstücksringe
  prize: "Siegerschleife"
  champion: "Gewonnen!"
  colouring: Ausmalbild
  colour-us: "Mal uns aus!"
  prepare: "Jeder nimmt eine Kuh und 21 Rosinen oder Frühstücksringe für ihre Perlen.{partial, select, yes {} other { Oder nur 6 große Knöpfe oder Münzen: Ein Knopf auf ihrem Würfel belegt die ganze Strähne.}} Nichts für Kinder unter 3 Jahren: Erstickungsgefahr!"
  line: die geworfene Zahl{partial, select, yes { und die Strähne, falls es eine andere ist; `4 @6` belegt vier Perlen der Sechsersträhne} other {}}
  claimed: "die weißen Perlen, die der Spieler noch hat"
