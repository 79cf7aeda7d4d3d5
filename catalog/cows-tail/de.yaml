title: Der Kuhschwanz
summary: "Wer schaukelt da auf dem Schwanz deiner Kuh? Würfeln, zählen, schwups!"
rules:
  aim: "21 Frechdachse schaukeln auf dem Schwanz deiner Kuh. Wedle sie als Erster alle herunter!"
  setup: "{prepare} Würfelt reihum: Die höchste Zahl beginnt."
  row: "{partial, select, yes {Deck so viele Frechdachse ab, wie du gewürfelt hast, alle in einer Gruppe: Wenn es geht, musst du. Hat keine Gruppe mehr genug, gib weiter.} other {Such die Gruppe mit so vielen Frechdachsen und zähl nach. Schon hüpfen sie davon! Leg ihre Schleifenkarte darauf. Schon weg? Ruf „Muh!“ und gib weiter.}}"
  end: "{partial, select, yes {Wer zuerst alle 21 Frechdachse abgedeckt hat, gewinnt.} other {Wer zuerst sechs Schleifen am Schwanz seiner Kuh hat, gewinnt.}}"
leads:
  row: "Schwups!"
variants:
  partial=yes: "Für Größere, mit je 21 Knöpfen statt der Karten. Deck so viele Frechdachse ab, wie du würfelst, in einer Gruppe, die noch genug hat. Sonst gib weiter. Wer zuerst alle abdeckt, gewinnt."
  partial=no: "Leg auf die Gruppe, die zu deinem Wurf passt, ihre Schleifenkarte."
labels:
  partial: "Spielweise"
  partial=yes: Gruppe nach Wahl
  partial=no: Mit Schleifen
options:
  partial: "Ob ein Wurf seine eigene Gruppe abräumt oder so viele Frechdachse aus einer beliebigen Gruppe."
tip: "{partial, select, yes {Mach eine Gruppe ganz fertig, wann immer es geht: Für einen einzelnen Frechdachs brauchst du eine 1.} other {Spielst du allein? Zähl deine Würfe: Schaffst du es unter 15?}}"
captions:
  card: "{partial, select, yes {Sechs Gruppen mit 1 bis 6 Frechdachsen.} other {Die Bauernhofkuh und ihre sechs Karten.}}"
  example: "{partial, select, yes {Eine 4 kann vier der sechs Bienen abdecken. Zwei bleiben.} other {Eine 3! Die drei Ferkel hüpfen davon.}}"
  won: "Sechs Schleifen: Diese Kuh hat gewonnen!"
  one-by-one: "Eine 4 kann vier der sechs Bienen abdecken. Zwei bleiben."
words:
  bow: "{n, plural, one {# Schleifenkarte} other {# Schleifenkarten}}"
  covers: "je 21 Knöpfe oder {crayons}"
  prepare: "{partial, select, yes {Jeder nimmt eine Kuh und 21 Knöpfe. Keine Knöpfe für Kinder unter 3 Jahren: Erstickungsgefahr!} other {Jeder wählt eine Kuh und nimmt die sechs Karten mit ihrem Gesicht auf der Rückseite. Legt sie offen hin.}}"
  line: die geworfene Zahl{partial, select, yes { und die Gruppe, falls es eine andere ist; `4 @6` deckt vier Frechdachse der Sechsergruppe ab} other {}}
  claimed: "die Frechdachse, die der Spieler noch hat"
