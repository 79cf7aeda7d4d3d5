title: La familia Dupont
summary: Primero el señor Dupont, luego la señora, y después tantos hijos como traiga el dado.
rules:
  aim: Reúne la familia con más hijos.
  throw: "Tira una vez por turno: tres dados al principio, dos cuando tengas al señor Dupont, y uno cuando tengas también a la señora."
  children: "Solo puede pasar quien ya tiene hijos. En cada turno eliges: pasar, o tirar un dado, que será tu nuevo número de hijos, aunque sea menor."
  scoring: Un 1 trae al señor Dupont. Un 2 trae a la señora, pero solo si él ya está o llega en la misma tirada. El dado que sobra junto a ella da el número de hijos.
  end: La partida termina en cuanto todos tienen hijos, y gana quien tenga más. Quienes empatan en cabeza tiran un dado cada uno por los primos, en orden de juego, hasta que uno quede delante.
captions:
  example: Ana logra la mejor familia de una tirada. El primer 2 de Luis llega demasiado pronto.
words:
  line: los dados, por ejemplo `1+2+6`, o `paso`; una tirada por los primos lleva su propia línea
  claimed: el número de hijos del jugador
  father: Sr. Dupont
  mother: Sra. Dupont
  offspring: Hijos
  cousins: Primos
