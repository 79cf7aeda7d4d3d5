rules:
  aim: >-
    Forma molinos: {length} fichas tuyas seguidas en una misma línea. {mill, select, wins {El primer molino gana.} other
    {Cada molino le quita una ficha al rival, hasta que le queden muy pocas.}}
  setup: El tablero empieza vacío. Cada jugador tiene en la mano {pieces} fichas de su color.
  turn-order: >-
    Se juega por turnos, y {first, select, Blancas {empiezan las blancas} Negras {empiezan las negras} other {empieza
    {first}}}.
  placing: >-
    {placing, select, mixed {Mientras tengas fichas en la mano, puedes poner una en un punto libre en vez de mover. Lo
    decides en cada turno.} other {Mientras tengas fichas en la mano, en cada turno pones una en un punto libre. Solo
    empiezas a mover cuando ya no te queda ninguna.}}
  moving: >-
    {move, select, knight {Una ficha salta por las líneas hasta un punto libre: dos puntos en línea recta y uno doblando
    la esquina, o uno y luego dos. Gira una sola vez y puede pasar sobre cualquier ficha.} anywhere {Al mover, llevas
    una de tus fichas a cualquier punto libre.} other {Al mover, deslizas una de tus fichas por una línea hasta el punto
    siguiente, que debe estar libre.}}
  mill: >-
    {mill, select, wins {Quien cierra un molino gana, y nunca se quitan fichas.} other {Cuando cierras un molino, y solo
    entonces, debes quitar del tablero una ficha rival. Ya no vuelve. Puedes abrir un molino y cerrarlo de nuevo para
    quitar otra.}}
  protection: >-
    No se puede quitar una ficha que está en un molino{protection, select, until-last {, salvo que a su dueño solo le
    queden {length}, entre el tablero y la mano} while-others {, salvo que todas las fichas de su dueño en el tablero
    estén en molinos} other {}}.
  flying: "Cuando solo te quedan {flying} fichas, y ninguna en la mano, vuelan: pueden ir a cualquier punto libre."
  end: >-
    {mill, select, wins {La partida termina con el primer molino.} other {Pierdes cuando solo te quedan {remnant}
    fichas, entre el tablero y la mano.}} Si en tu turno no puedes jugar, {blocked, select, loses {pierdes} draws {hay
    tablas} other {pasas}}. {fills, select, yes {Con el tablero lleno hay tablas.} other {}} También se pueden acordar
    tablas.
  notation: >-
    Un punto se nombra por su columna y su fila: `a1` pone allí una ficha y `{sample}` mueve una. {mill, select, wins {}
    other {La ficha quitada se añade tras una x: `{sample}x{corner}`.}} Una posición dice quién juega y luego los puntos
    y las fichas en mano de cada bando: `{first-key}:{first-key}a1,+2:{second-key}{corner},+2`.
notes:
  double: "{mill, select, wins {} other {Dos molinos cerrados en una jugada solo quitan una ficha.}}"
  all-safe: >-
    {mill, select, wins {} other {{protection, select, while-others {Las últimas fichas no tienen regla aparte: su
    molino solo puede romperse porque no queda otra ficha.} none {} other {Si todas las fichas rivales del tablero están
    a salvo en molinos, tu molino no quita nada.}}}}
words:
  man: "{n, plural, one {# ficha} other {# fichas}}"
  hand-empty: No quedan fichas en la mano, así que hay que mover una del tablero.
  hand-first: "Aún {n, plural, one {queda una ficha} other {quedan # fichas}} en la mano."
  must-take: Esta jugada cierra un molino, así que debe quitar {cells}.
  no-mill: Esta jugada no cierra ningún molino.
  no-enemy: No hay ninguna ficha rival en {cell}.
  in-mill: La ficha de {cell} está a salvo en su molino.
