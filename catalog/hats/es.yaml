title: Juego de los sombreros
aliases: [Sombreros]
summary: Cubre a los demás con tu sombrero y corre a casa antes de que te cubran a ti.
rules:
  own-piece: Elige un sombrero libre (no prisionero) de tu {shared, select, yes {equipo} other {color}}.
  move: >-
    Avanza lo que marque el dado, por donde quieras, sin dar media vuelta. Puedes saltar sombreros. Salir de casa es un
    paso.
  refuge: >-
    {returns, select, yes {Tu sombrero solo vuelve a su casa con un prisionero rival: es un paso más, sin tirada exacta.
    Los rivales se quedan en tu jaula. {teams, select, none {Los tuyos de la pila quedan libres} other {Los de tu equipo
    vuelven libres, cada uno a su casa}}.} other {Un sombrero que sale de su casa ya no vuelve. Sus prisioneros lo
    acompañan hasta el final.}}
  rest: >-
    Un claro con paraguas cuenta como una casilla. En él solo
    {room, plural, one {cabe un sombrero o una pila} other {caben # sombreros o pilas}}, y no se atrapa a nadie.
  leftover: Al llegar, puedes gastar todo el resto de la tirada en sacar un sombrero.
  capture: >-
    Si caes sobre sombreros rivales, tápalos con el tuyo: son tus prisioneros. La pila se mueve entera, y puede atrapar
    o ser atrapada. Los tuyos comparten casilla; si no caben, ponlos en el borde.
  aim: >-
    {returns, select, yes {{winner, select, gold {Atrapa los sombreros rivales y acaba la partida con el sombrero
    dorado.} survivor {Atrapa los sombreros rivales hasta que solo {teams, select, none {tú tengas} other {tu equipo
    tenga}} alguno libre.} other {{teams, select, none {Haz más prisioneros que nadie} other {Haz con tu compañero más
    prisioneros que el otro equipo}} y llévalos a casa.}}} other {Atrapa los sombreros rivales y apílalos bajo los
    tuyos{winner, select, survivor {, hasta que solo {teams, select, none {tu color} other {tu equipo}} quede encima}
    other {}}.}}
  setup: >-
    Pon {pieces, plural, one {tu sombrero} other {tus # sombreros}} en la casa de tu color.{teams, select, none
    {{has-duel, select, yes { Con dos jugadores se usan casas opuestas.} other {}}} other {}}{has-gold, select, yes { El
    sombrero dorado va en su casilla marcada.} other {}}{has-seats, select, yes { En esta partida juegan {seated}.}
    other {}}
  end: >-
    La partida acaba cuando solo un {teams, select, none {color} other {equipo}} tiene sombreros libres, en la pista o
    en casa. {winner, select, survivor {Ese {teams, select, none {color} other {equipo}} gana.} gold {Gana quien tenga
    el sombrero dorado, aunque solo lo lleve preso. Si nadie lo ha cogido, se cuentan los prisioneros.} other {Cuenta
    tus prisioneros rivales, de la jaula y de las pilas{teams, select, none {} other {, y suma los de tu
    compañero}}.{has-gold, select, yes { El dorado no cuenta.} other {}} Gana quien tenga más; si hay empate, se
    comparte la victoria.}}
  golden-hat: >-
    Llévalo preso a tu casa: solo entonces es uno de los tuyos. Quien te lo quite debe hacer lo mismo. Atrapa incluso en
    las casillas seguras, donde él sigue a salvo.
  golden-move: >-
    Solo el sombrero dorado puede atrapar por el camino y gastar el resto de la tirada en cualquier dirección, incluso
    hacia atrás o a casa.
leads:
  leftover: ¿Te sobran puntos?
  must-move: No vale pasar.
  refuge: >-
    {returns, select, yes {A casa.} other {Sin vuelta atrás.}}
notes:
  sunflower: "{has-gold, select, yes {} other {El girasol es una casilla normal.}}"
  comeback: >-
    {winner, select, prisoners {Puedes ganar aunque no te queden sombreros libres: los prisioneros de tu jaula siguen
    contando.} other {}}
variants:
  ending=offensive: Gana {teams, select, none {quien} other {el equipo que}} acabe con más prisioneros.
  ending=defensive: >-
    Los prisioneros no cuentan. Gana el último {teams, select, none {jugador} other {equipo}} con un sombrero libre.
labels:
  ending: Quién gana
  ending=offensive: Partida al ataque
  ending=defensive: Partida a la defensiva
options:
  ending: Al ataque gana quien hace más prisioneros; a la defensiva, quien conserva el último sombrero libre.
  seats: El color de cada jugador, por orden de juego, por ejemplo «verde amarillo azul rojo».
tip: Acecha en un claro cerca de casa, ¡y salta!
captions:
  cover: Con un 3, el sombrero verde atrapa al azul.
  home: El azul va a la jaula. El verde que llevaba preso queda libre.
words:
  refuge-far: Su casa está demasiado lejos para esta tirada.
