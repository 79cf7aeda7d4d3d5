title: Straßensperre
aliases: [Malefiz, Barrikade]
summary: Eine einzige Figur muss nach oben, doch alle legen dir Sperren in den Weg.
notes:
  six: "{has-again, select, no {Nach einer 6 wird nicht noch einmal gewürfelt.} other {}}"
  house: Keine Figur zieht von selbst in ein Haus zurück, und keine Sperre kommt hinein.
options:
  seats: >-
    Die Farbe (auf Englisch) oder der Buchstabe jedes Spielers, in Spielreihenfolge, etwa `green yellow blue red`.
captions:
  start: Bereit zum Start, zu viert.
  blocked: Mit einer 3 kommt Rot nicht über die Sperre.
  take: Eine 2 trifft sie, und Rot stellt sie auf g3.
