title: Juego de los sombreros
aliases: [Sombreros]
summary: Cubre a los demás con tu sombrero y corre al refugio antes de que te cubran a ti.
rules:
  own-piece: Elige un sombrero libre (no prisionero) de tu {shared, select, yes {equipo} other {color}}.
  move: >-
    Avanza lo que marque el dado, por donde quieras, sin dar media vuelta. Puedes saltar sombreros. La casilla de
    delante del refugio es la primera.
  refuge: >-
    {returns, select, yes {Tu sombrero solo vuelve a su refugio con un prisionero rival: es una casilla más, sin tirada
    exacta. Los rivales se quedan allí. {teams, select, none {Los tuyos de la pila quedan libres} other {Los de tu
    equipo vuelven libres, cada uno a su refugio}}.} other {Un sombrero que sale de su refugio ya no vuelve. Sus
    prisioneros lo acompañan hasta el final.}}
  rest: >-
    Un claro con paraguas cuenta como una casilla. En él solo
    {room, plural, one {cabe un sombrero o una pila} other {caben # sombreros o pilas}}, y no se atrapa a nadie.
  leftover: Al llegar, puedes gastar todo el resto de la tirada en sacar un sombrero.
leads:
  leftover: ¿Te sobran puntos?
  must-move: No vale pasar.
tells:
  board: >-
    Las casas son los refugios{returns, select, yes {: los prisioneros que traigas van a la jaula} other {}}.
    El girasol es una casilla normal.
notes:
  comeback: >-
    {winner, select, prisoners {Puedes ganar aunque no te queden sombreros libres: los prisioneros de tu refugio siguen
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
  home: ¡A casa con el azul! El verde de abajo queda libre.
