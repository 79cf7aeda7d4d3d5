title: Die böse Drei
summary: Würfle, solange du dich traust, doch eine einzige 3 verdirbt alles.
rules:
  aim: Sammle in einem einzigen Zug die meisten Punkte, ohne eine 3 zu würfeln.
  throw: Wenn du dran bist, würfelst du einmal und dann weiter, bis du aufhören möchtest.
  three: Eine 3 beendet deinen Zug sofort. Du bekommst 0 Punkte und kannst nicht mehr gewinnen.
  scoring: Hörst du rechtzeitig auf, zählen alle deine Würfe zusammen.
notes:
  nobody: Würfeln alle eine 3, gewinnt niemand.
captions:
  example: Ben hatte 18 Punkte und würfelte einmal zu oft.
words:
  line: alle Würfe, etwa `6 5 4`
  throws: Würfe
