title: Familie Dupont
summary: Erst Herr Dupont, dann Frau Dupont, dann so viele Kinder, wie der Würfel bringt.
rules:
  aim: Versammle die Familie mit den meisten Kindern.
  throw: "Würfle einmal pro Zug: zuerst mit drei Würfeln, mit zweien, sobald du Herrn Dupont hast, und mit einem, sobald auch Frau Dupont da ist."
  children: "Passen darf nur, wer schon Kinder hat. Du wählst in jedem Zug neu: passen oder einen Würfel werfen, der dann deine Kinderzahl angibt, auch wenn sie kleiner wird."
  scoring: Eine 1 bringt Herrn Dupont. Eine 2 bringt Frau Dupont, aber nur, wenn er schon da ist oder im selben Wurf kommt. Der Würfel, der neben ihr übrig bleibt, nennt die Zahl der Kinder.
  end: Das Spiel endet, sobald jeder Spieler Kinder hat, und die größte Familie gewinnt. Wer vorn gleichauf liegt, würfelt der Reihe nach mit einem Würfel um Cousins, bis einer führt.
captions:
  example: Anna schafft die beste Familie mit einem Wurf. Bens erste 2 kommt zu früh.
words:
  line: die Würfel, etwa `1+2+6`, oder `passe`; ein Wurf um Cousins bekommt eine eigene Zeile
  claimed: die Zahl der Kinder des Spielers
  father: Herr Dupont
  mother: Frau Dupont
  offspring: Kinder
  cousins: Cousins
