rules:
  aim: >-
    Sé el primero en dar la vuelta al tablero con todos {teams, select, none {tus {men}} other {los {men} de tu equipo}}
    y meterlos en su pasillo.
  setup: >-
    Cada color tiene {pieces} {men}{already, select, yes {: uno va en su casilla de salida y los demás en su campamento}
    other {, y todos empiezan en su campamento}}.{colours, plural, =2 {} other {{teams, select, none {{has-duel, select,
    yes { Dos jugadores eligen campamentos opuestos.} other {}}} other {}}}}
  turn-order: "{turns-by-throw}"
  tries: >-
    Si al empezar tu turno {shared, select, yes {tu equipo no tiene} other {no tienes}} ningún {man} libre en el
    circuito, tienes {tries} intentos.{has-again, select, yes { Un {again} acaba con los intentos y da una sola tirada
    más.} other {}} También cuenta el intento que mueve dentro del pasillo.
  own-piece: >-
    Cada tirada mueve un solo {man}{kind, select, hat { libre} other {}}, que debe ser {shared, select, yes {de tu
    equipo} other {tuyo}}.
  enter: >-
    Con {has-enter, select, yes {un {enter}} other {cualquier tirada}} puedes sacar un {man} del campamento a su casilla
    de salida{barred, select, yes {, salvo que haya en ella otro de su color} other {}}. Eso gasta toda la tirada.
  enter-first: >-
    Mientras queden {men} en tu campamento, despejar la salida y sacar van antes que cualquier otra jugada.
  move: >-
    Un {man} avanza en el sentido de las agujas del reloj, justo tantas casillas como has sacado. Puede adelantar a
    otros.
  must-move: >-
    {free-pass, select, yes {Puedes pasar, antes o después de tirar, pero debes decirlo.} other {Si puedes mover, debes
    hacerlo{duty, select, never {, pero nunca estás obligado a sacar un {man}} other {}}.}}
  capture: >-
    {kind, select, hat {Si acabas sobre sombreros rivales, los atrapas todos: pon el tuyo encima y llévatelos. Los de tu
    {teams, select, none {color} other {equipo}} que ellos llevaran presos vuelven enseguida al campamento.} other {Si
    acabas sobre un peón rival, este vuelve a su campamento.}}
  prisoners: >-
    Los prisioneros vuelven a su campamento cuando su captor alcanza o rebasa la última casilla {has-safe, select, yes
    {gris } other {}}antes de su pasillo.
  rest: >-
    En una casilla gris caben todos, y allí no se captura{pairs, select, share {} never {} other { ni se bloquea}} a
    nadie.
  pairs: >-
    {pairs, select, share {Tus {men} pueden compartir cualquier casilla del circuito y no bloquean a nadie.} never {No
    puedes acabar en una casilla del circuito ocupada por uno de tus {men}.} other {Una casilla con dos {men} de un
    mismo {teams, select, none {jugador} other {equipo}} es una barrera: {pairs, select, block {nadie, amigo o rival,}
    other {ningún rival}} puede cruzarla ni pisarla. Dura hasta que uno de los dos se mueve.}}
  home: >-
    Tras una vuelta, un {man} entra en el pasillo de su color, donde necesita la tirada exacta para {goal, select, fill
    {una casilla libre} other {la última casilla}}. Dentro aún puede avanzar{jump, select, yes {, incluso adelantando a
    otros} other {, pero sin adelantar a otros}}.
  teams: >-
    {colours, plural, =2 {Cada uno lleva dos colores opuestos, que cuentan como uno pero conservan su salida y su
    pasillo.} other {{teams, select, facing {Tu compañero se sienta frente a ti} other {Los jugadores alternos
    forman equipo}}, y los compañeros nunca se capturan. Con todos tus {men} en la meta, {shared, select, yes {sigues
    tirando para tu compañero} other {dejas de jugar y tu compañero sigue solo}}.}}
  lap: Solo cuando todos tus demás {men} han llegado puede el último pasar de largo ante su pasillo y dar otra vuelta.
  lift: >-
    Un {man} puede llevarse de su casilla un {man} del color compañero, sin rebasar la última casilla del circuito de
    ninguno de los dos. Después quedan uno junto a otro.{kind, select, hat { El pasajero conserva sus prisioneros y el
    portador se queda con los nuevos.} other {}}
  end: >-
    Gana el primer {teams, select, none {jugador} other {equipo}} con todos sus {men} {goal, select, fill {en su
    pasillo} other {al final de su pasillo}}.
  notation: >-
    Anota la tirada, el origen y el destino: `6 campamento-{start}`, `{homecoming}`{has-lift, select, yes {, `4 6-10 lleva`} other
    {}}. Una tirada inservible va sola{may-decline, select, yes
    {; si renuncias a ella, `6 paso`} other {}}. De varios {men} en una casilla se mueve el último
    en llegar; `3 12/1-15` mueve el primero.
  position: >-
    En la posición `R:R5,A2:G20` juega Rojo (R), que ocupa 5 y A2, y Verde (G) ocupa 20. El resto está en los
    campamentos.{kind, select, hat { `R5+G` lleva un prisionero verde.} other {}}
  claim: El número que sigue a `=` debe ser el de tus {men} que han llegado. Se puede omitir.
words:
  man: "{kind, select, hat {sombrero} other {peón}}"
  men: "{kind, select, hat {sombreros} other {peones}}"
  wrong-throw: La tirada fue un {n}.
  wrong-start: La casilla de salida es la {cell}.
  start-taken: Primero hay que despejar la casilla {cell}.
  other-home: Ese pasillo es de otro color.
  too-high: Un {n} es demasiado.
  no-lap: No hay segunda vuelta.
  home-taken: La casilla {cell} está ocupada.
  blocked: Hay una barrera en {cell}.
  past-gate: No pueden pasar de {cell} juntos.
  no-passenger: En esa casilla no hay ningún compañero que llevar.
