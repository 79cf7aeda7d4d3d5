rules:
  aim: >-
    {returns, select, yes {{winner, select, gold {Atrapa los sombreros rivales y acaba la partida con el sombrero
    dorado.} other {Atrapa los sombreros rivales y llévalos a tu refugio sin que te atrapen a ti.}}} other {Atrapa los
    sombreros rivales hasta formar una torre con el tuyo en lo alto.}}
  setup: >-
    Cada uno pone {pieces, plural, one {un sombrero} other {# sombreros}} en el refugio de su color.{teams, select, none
    {{has-duel, select, yes { Dos jugadores eligen refugios opuestos.} other {}}} other {}}{has-gold, select, yes { El
    sombrero dorado va en {gold-square}.} other {}}
  turn-order: "{turns-by-throw}"
  own-piece: >-
    Mueve un sombrero libre de tu {shared, select, yes {equipo} other {color}}, por el tablero o desde el refugio. Un
    sombrero está libre si no es prisionero.{shared, select, yes { Conservas tu turno aunque solo le queden a tu
    compañero.} other { Se salta a quien no tenga ninguno.}}
  move: >-
    Un sombrero recorre tantas casillas como has sacado, en cualquier sentido, pero sin dar media vuelta. Puede girar en
    los cruces y pasar por encima de otros. Al salir, la casilla que hay ante el refugio es el primer paso.
  capture: >-
    Si acabas sobre sombreros rivales, los atrapas todos: pon el tuyo encima. La pila se mueve desde entonces como un
    solo sombrero, y puede atrapar y ser atrapada. Tus propios sombreros se quedan uno junto a otro.
  rest: >-
    En una casilla gris solo {room, plural, one {cabe un sombrero o una pila} other {caben # sombreros o pilas}}, y allí
    no se atrapa a nadie.
  refuge: >-
    {returns, select, yes {Un sombrero solo entra en el refugio de su color, y solo con un prisionero rival. El refugio
    cuenta como un paso y no hace falta la tirada exacta. Los rivales se quedan allí para siempre; tus sombreros de la
    pila quedan libres.} other {El sombrero que sale de su refugio ya no vuelve. Sus prisioneros viajan con él hasta el
    final.}}
  leftover: Si te sobran puntos, puedes gastarlos todos en sacar un sombrero de ese refugio, o renunciar a ellos.
  teams: >-
    {teams, select, facing {Tu compañero se sienta frente a ti.} other {Los equipos se alternan: el primero y el
    tercero contra el segundo y el cuarto.}} Los compañeros comparten casilla y nunca se atrapan.{returns, select, yes {
    El sombrero de tu compañero que lleves a un refugio vuelve, libre, al suyo.} other {}}
  golden-hat: >-
    El sombrero dorado se atrapa y se lleva como a un rival, pero no puntúa. Una vez en tu refugio es tuyo, hasta que
    alguien lo atrape. Atrapa incluso en las casillas grises, donde él sigue a salvo.
  golden-move: >-
    Solo el sombrero dorado puede pararse por el camino para atrapar y gastar el resto de la tirada en cualquier
    sentido, incluso hacia atrás. Puede llevar a ese prisionero al refugio en la misma jugada.
  end: >-
    La partida acaba cuando solo un {teams, select, none {color} other {equipo}} tiene sombreros libres, en el tablero o
    en el refugio. {winner, select, survivor {Ese {teams, select, none {color} other {equipo}} gana.} gold {Gana quien
    tenga el sombrero dorado, aunque solo lo lleve a cuestas. Si nadie lo atrapó, se cuentan los prisioneros.} other
    {Gana quien tenga más sombreros rivales, a cuestas o en el refugio{teams, select, none {} other {, sumando los de
    los compañeros}}. Si hay empate, se comparte la victoria.}}
  notation: >-
    Anota la tirada, el origen y el destino: `3 refugio-2`, `4 2-6`{returns, select, yes {, `5 2-refugio-1`} other
    {}}.{has-gold, select, yes { El dorado sale con `3 oro-G2` y se anota dónde atrapa: `5 G2-G4-G1`.} other {}} De
    varias pilas en una casilla se mueve la última en llegar; `3 12/1-15` mueve la primera.
  position: >-
    En la posición `G:G2+B,7:B26` juega Verde (G), con un sombrero en 2 sobre uno azul y otro en 7; Azul tiene uno en
    26. El resto está en los refugios.{has-gold, select, yes { `G7*` es el dorado, y `G7+N` lo lleva.} other {}}
  claim: El número que sigue a `=` debe ser el de sombreros rivales que tienes. Se puede omitir.
words:
  gold: "{n, plural, one {# sombrero dorado} other {# sombreros dorados}}"
  one-stop: Una jugada solo nombra la casilla donde acaba.
  not-golden: Este es un sombrero normal.
  no-prey: No hay nadie a quien atrapar en {cell}.
  too-far: No puede llegar a {cell} con algún punto de sobra.
  no-prisoner: Este sombrero no lleva a ningún rival.
  refuge-far: Su refugio está demasiado lejos para esta tirada.
  none-left: "{gold, select, yes {La jugada no dice adónde va el sombrero dorado.} other {No sobra ningún punto.}}"
