title: Straßensperre
aliases: [Malefiz, Barrikade]
summary: Eine einzige Figur muss nach oben, doch alle legen dir Sperren in den Weg.
notes:
  six: "{has-again, select, no {Nach einer 6 wird nicht noch einmal gewürfelt.} other {}}"
  house: Keine Figur zieht von selbst in ein Haus zurück, und keine Sperre kommt hinein.
options:
  seats: Die Farbe jedes Spielers in Spielreihenfolge, etwa „grün gelb blau rot“.
tip: >-
  Setz die Sperre dem Führenden direkt vor die Nase oder als Schutz hinter deine eigene Figur. Bring mehrere Figuren
  heraus, dann passen mehr Würfe.
story: "Dieser Klassiker ist noch jung: Er erschien erstmals 1960."
captions:
  start: Der Start zu viert. Das Ziel ist die Krone.
  blocked: Mit einer 3 kommt Rot nicht über die Sperre.
  take: Mit einer 2 landet Rot auf ihr und versetzt sie.
