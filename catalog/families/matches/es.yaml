rules:
  aim: Convierte una figura de cerillas en otra tocando solo unas pocas. Piensa a solas o compite por acabar antes.
  setup: >-
    Elige un problema y copia su figura en la mesa, con las cerillas punta con punta. Da igual hacia dónde miren las
    cabezas.
  turn-order: >-
    Cada problema se resuelve en una sola jugada. Prueba cuantas veces quieras, siempre desde la figura inicial.
  count: >-
    Quita o mueve exactamente las cerillas que pide el problema. La que se quita se aparta; la que se mueve vuelve a
    la figura.
  lift: Solo puedes levantar cerillas de la figura inicial, y cada una una sola vez.
  lay: >-
    Pon cada cerilla que muevas entre dos puntos vecinos, donde no había ninguna. No vale romperlas, cruzarlas ni
    ponerlas dobles.
  shapes: >-
    Tiene que haber exactamente las formas que se piden, contando las de todos los tamaños. Una forma cuenta si su
    contorno está completo, tenga lo que tenga dentro.
  equal: Si el problema lo pide, todas las formas deben ser del mismo tamaño.
  loose: "No puede quedar ninguna cerilla suelta: todas forman parte del contorno de alguna forma."
  one-piece: La figura nueva debe ser de una sola pieza. Basta con tocarse por una esquina.
  without: Si el problema prohíbe una forma, no puede quedar ni una.
  end: >-
    Gana cualquier figura que cumpla estas reglas, y algunos problemas tienen varias. ¿No te sale? Las respuestas
    están al final del libro de reglas, y `coffret solutions` las imprime.
  game-over: >-
    {riddle, select, yes {Este problema es un acertijo, y su respuesta no se puede anotar como jugada.} other {Una vez
    resuelto el problema, ya no se mueve nada.}}
  notation: >-
    Nombra cada cerilla por los puntos de sus extremos, como en las tarjetas: `quita 11-12 12-21 pon 11-20 20-21`. La
    primera cifra de un punto cuenta hacia la derecha y la segunda hacia abajo. La cuadrícula sigue alrededor; por
    debajo de 0, escribe `(1,-1)`. Una posición enumera las cerillas de una figura tuya.
options:
  puzzle: El problema al que responde una solución anotada, del 1 al {puzzles}.
words:
  squares: "{n, plural, one {#\u00a0cuadrado} other {#\u00a0cuadrados}}"
  triangles: "{n, plural, one {#\u00a0triángulo} other {#\u00a0triángulos}}"
  rhombi: "{n, plural, one {#\u00a0rombo} other {#\u00a0rombos}}"
  task: >-
    {move, select, yes {Mueve} other {Quita}} {n, plural, one {# cerilla} other {# cerillas}} para {move, select, yes
    {formar} other {dejar}} {goal}{equal, select, yes { del mismo tamaño} other {}}{without, select, triangles {, sin
    ningún triángulo} rhombi {, sin ningún rombo} other {}}.
  lifted: "Cerillas levantadas: {n} en vez de {wanted}."
  laid: "Cerillas puestas: {n} en vez de {wanted}."
  no-place: "`{matches}` no une dos puntos vecinos."
  no-match: No hay ninguna cerilla en `{matches}`.
  place-taken: Ya había una cerilla en `{matches}`.
  twice: "`{matches}` aparece dos veces."
  wrong-number: Así hay {found}, y no {wanted}.
  larger: "De mayor tamaño: {found}, en `{matches}`."
  left-loose: "{n, plural, one {Queda suelta esta cerilla} other {Quedan sueltas estas cerillas}}: `{matches}`."
  in-pieces: Está en {n} trozos; `{matches}` no tocan el resto.
  left-over: "{n, plural, one {Queda} other {Quedan}} {found}, en `{matches}`."
