rules:
  aim: >-
    Da la vuelta a la pista con {teams, select, none {tus {men}} other {{kind, select, hat {los} other {las}} {men} de
    tu equipo}} y {kind, select, hat {mételos} other {mételas}} antes que nadie en el pasillo de su color.
  setup: >-
    {already, select, yes {Cada color tiene {pieces} {men}: pon {kind, select, hat {uno} other {una}} en su casilla de
    salida y el resto en su casa.} other {Cada color empieza con sus {pieces} {men} en casa.}}{colours, plural, =2 {}
    other {{teams, select, none {{has-duel, select, yes { Con dos jugadores se usan casas opuestas.} other {}}} other
    {}}}}{has-seats, select, yes { En esta partida juegan {seated}.} other {}}
  turn-order: >-
    {clockwise, select, yes {{turns-by-throw}} other {El turno pasa a tu derecha{has-again, select, yes {, pero con un
    {again} vuelves a tirar, aunque no hayas podido mover} other {}}.}}
  tries: >-
    Si {shared, select, yes {tu equipo no tiene} other {no tienes}} {men}{kind, select, hat { libres} other {}} en la
    pista (el pasillo no cuenta), tienes {tries} intentos por turno{has-enter, select, yes { para sacar un {enter}}
    other {}}.
  own-piece: >-
    Elige cualquier {man} {shared, select, yes {de tu equipo} other {de {colours, plural, =2 {tus colores} other {tu
    color}}}}{kind, select, hat { que no esté prisionero} other {}}.
  enter: >-
    Con {has-enter, select, yes {un {enter}} other {cualquier tirada}} puedes sacar {kind, select, hat {un} other {una}}
    {man} de casa a su casilla de salida{barred, select, yes {, si no hay allí {kind, select, hat {otro} other {otra}}
    de su color} other {}}. Con eso gastas la tirada.
  enter-first: >-
    {duty, select, always {Si puedes salir, es obligatorio.} other {Mientras tengas {men} en casa, debes despejar tu
    salida y salir antes que cualquier otra jugada.}}
  move: >-
    Tu {man} avanza tantas casillas como hayas sacado, en el sentido {clockwise, select, yes {de} other {contrario a}}
    las agujas del reloj.{overtake, select, yes { Puede adelantar.} other {}}
  must-move: >-
    {free-pass, select, yes {Puedes pasar, antes o después de tirar, pero tienes que decirlo.} other {Si puedes mover,
    debes hacerlo{duty, select, never {, pero salir nunca es obligatorio} other {}}.}}
  capture: >-
    {kind, select, hat {Si caes sobre sombreros rivales, tápalos todos con el tuyo y llévatelos prisioneros. Los de tu
    {teams, select, none {color} other {equipo}} que llevaran debajo vuelven libres a casa.} other {Si caes sobre una
    {man} rival, te la comes y vuelve a su casa.}}
  prisoners: >-
    Cuando un sombrero alcanza o pasa la última casilla {has-safe, select, yes {gris } other {}}antes de su pasillo, sus
    prisioneros vuelven a sus casas.
  rest: >-
    {pairs, select, barrier {Aquí no se come: dos colores pueden compartir la casilla.} other {Aquí caben todos, y no se
    {kind, select, hat {atrapa} other {come}}{pairs, select, share {} never {} other { ni se bloquea}} a nadie.}}
  pairs: >-
    {pairs, select, share {Tus {men} pueden compartir casilla en la pista, y no cortan el paso.} never {En la pista no
    puedes caer en una casilla que ya ocupas.} other {Dos {men} del mismo {teams, select, none {jugador} other {equipo}}
    en una casilla forman una barrera: {pairs, select, barrier {nadie puede pasarla, ni siquiera tú} block {nadie puede
    pasarla ni caer en ella, ni siquiera {teams, select, none {su dueño} other {sus dueños}}} other {ningún rival puede
    pasarla ni caer en ella}}.}}
  home: >-
    {goal, select, ladder {Tras dar la vuelta, cada {man} debe pararse al pie de su escalera, con la tirada exacta.}
    other {Tras dar la vuelta, cada {man} entra en el pasillo de su color, donde necesita la tirada exacta para caer en
    {goal, select, fill {una casilla libre} other {la última casilla}}. Dentro puede seguir avanzando{jump, select, yes
    {, incluso adelantar} other {, pero sin adelantar}}.}}
  overtake: No se puede adelantar a nadie, ni siquiera a los de tu color.
  all-out: Si no te quedan {men} en casa, el {all-out-throw} vale {all-out-counts}.
  room: >-
    En una casilla caben dos {men} como mucho. Si tu salida está llena cuando sales, te comes al último rival que llegó.
  open: Con un {opens} tienes que abrir una barrera tuya, si puedes.
  ladder: >-
    Sube un peldaño por tirada, sacando su número: un 1, luego un 2, y así hasta el {steps}. El peldaño debe estar
    libre. Con otro {steps} llegas al centro.
  bonus: >-
    {capture-bonus, plural, =0 {Si llegas a la meta, cuenta enseguida {goal-bonus}} other {{goal-bonus, plural, =0 {Si
    comes, cuenta enseguida {capture-bonus}} other {Si comes, cuenta enseguida {capture-bonus}, y si llegas a la meta,
    {goal-bonus},}}}} con {kind, select, hat {un solo} other {una sola}} {man}. Si no puedes contar todo, pierdes el
    premio.
  streak: >-
    Si sacas un {again} {streak} veces seguidas, tu turno acaba sin mover más. {kind, select, hat {El último} other {La
    última}} {man} que moviste en él vuelve a casa, salvo que ya haya dejado la pista.
  teams: >-
    {colours, plural, =2 {Cada uno lleva dos colores opuestos. Juegan como uno solo, pero cada color conserva su salida
    y su pasillo.} other {{teams, select, facing {Se juega por parejas: tu compañero se sienta enfrente.} other {Se
    forman dos equipos, y cada uno se sienta entre dos rivales.}} Los compañeros nunca se {kind, select, hat {atrapan}
    other {comen}}.}}
  lap: >-
    Tu {kind, select, hat {último} other {última}} {man} puede pasar de largo y dar otra vuelta, pero solo si el resto
    ya está en el pasillo.
  lift: >-
    {kind, select, hat {Un {man} puede llevarse de su casilla a otro} other {Una {man} puede llevarse de su casilla a
    otra}} de tu compañero, sin entrar en un pasillo ni dejar atrás el de ninguno de los dos colores. Luego se quedan en
    la misma casilla.{kind, select, hat { El pasajero conserva sus prisioneros, y los nuevos son para quien lo lleva.}
    other {}}
  end: >-
    Gana el primer {teams, select, none {jugador} other {equipo}} que tenga {kind, select, hat {todos} other {todas}}
    sus {men} {goal, select, ladder {en el centro} fill {en su pasillo} other {al final de su pasillo}}.{teams, select,
    none {} other { Si acabas antes que tu compañero, {shared, select, yes {sigues tirando para él} other {él sigue
    solo}}.}}
  notation: >-
    Anota la tirada, el origen y el destino: `6 casa-{start}` para salir de casa, `{homecoming}`{has-lift, select,
    yes {, `4 6-10 lleva`} other {}}. Una tirada inservible va sola{may-decline, select, yes {; si renuncias a ella, `6
    paso`} other {}}. Si hay más de {kind, select, hat {un {man} en la casilla, se mueve el último} other {una {man} en
    la casilla, se mueve la última}} en llegar; `3 12/1-15` mueve {kind, select, hat {el primero} other {la primera}}.
  position: >-
    En la posición `R:R5,A2:G20` juega Rojo (R), que ocupa 5 y A2, y Verde (G) ocupa 20. El resto está en casa.{kind,
    select, hat { `R5+G` lleva un prisionero verde.} other {}}
  claim: El número que sigue a `=` debe ser el de tus {men} que han llegado. Se puede omitir.
tells:
  counting-tries: >-
    {tries, plural, one {} other {Los intentos se conceden al empezar el turno, y también cuenta el que mueve dentro del
    pasillo.{has-again, select, yes { Un {again} los termina y da una sola tirada más.} other {}}}}
  passenger: >-
    {has-lift, select, yes {Si hay varios compañeros en la casilla, el pasajero es el último que llegó.} other {}}
leads:
  enter: Sal…
  own-piece: … o avanza.
  capture: "{kind, select, hat {Atrapa.} other {Come.}}"
  turn-order: Siguiente.
  tries: ¿Nadie en la pista?
  pairs: "{pairs, select, share {Juntos.} never {Casilla ocupada.} other {Barreras.}}"
  rest: Casillas grises.
  prisoners: En libertad.
  home: La llegada.
  lap: Otra vuelta.
  lift: A cuestas.
  bonus: Premios.
  streak: ¡Demasiada suerte!
  ladder: La escalera.
words:
  man: "{kind, select, hat {sombrero} other {ficha}}"
  men: "{kind, select, hat {sombreros} other {fichas}}"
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
  full: La casilla {cell} está llena.
  next-step: Para subir hace falta un {n}.
