rules:
  aim: Recuerda dónde se esconden los dibujos y reúne más parejas que nadie.
  setup: Baraja las {cards} cartas y extiéndelas boca abajo, en filas de {columns}, sin que se tapen.
  deck: >-
    El juego tiene {pairs, plural, one {un dibujo} other {# dibujos}}, y cada dibujo está en dos cartas exactamente.
  turn-order: >-
    Se juega por turnos en el sentido de las agujas del reloj{again, select, yes {, pero quien encuentra una pareja
    repite} other {}}. Se acuerda quién empieza.
  turning: >-
    En tu turno, destapa dos de las cartas de la mesa, una tras otra. Todos deben verlas. No vale mirar una tercera.
  pair: Si los dos dibujos son iguales, te quedas la pareja y sus lugares quedan vacíos.
  same-card: Las cartas que no coinciden se tapan de nuevo donde estaban, así que un lugar muestra siempre el mismo dibujo.
  end: >-
    La partida termina cuando se retira la última pareja. Gana quien tenga más parejas; si hay empate, se comparte la
    victoria.
  claim: El número que sigue a `=` debe ser el de parejas que has ganado. Se puede omitir.
  notation: >-
    Anota cada intento en su línea, con dos lugares y sus dibujos: `1 gato 4 barco`. Nombra cada dibujo con una sola
    palabra, siempre la misma. Una posición como `2:S1,0:T3,4:F1=gato` dice quién juega, los puntos, los lugares vacíos
    y las cartas vistas. Los lugares se numeran en orden de lectura y conservan su número.
words:
  card: "{n, plural, one {# carta} other {# cartas}}"
  on-the-table: Cartas en la mesa
  same-place: El lugar {place} aparece dos veces.
  no-place: "No existe el lugar {place}: van del 1 al {cards}."
  gone: La carta del lugar {place} ya se ha ganado.
  showed: El lugar {place} mostraba antes «{picture}».
  third-card: "«{picture}» ya se vio en los lugares {place} y {twin}."
  extra-picture: "«{picture}» sería un dibujo de más."
