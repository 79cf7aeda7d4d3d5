rules:
  aim: Sé el primero en llegar a la casilla {goal}.
  setup: >-
    Cada uno elige un color y pone su peón en la salida, la casilla {start}.{has-tokens, select, yes { {purses, plural,
    one {Cada uno recibe {each} fichas} other {Por orden de juego, los jugadores tienen {each} fichas}}, y se ponen en
    el bote otras {stake} por jugador.} other {}}
  turn-order: >-
    Se juega por turnos, hacia la izquierda{has-again, select, yes {; tras un {again} vuelves a tirar, aunque no hayas
    podido mover} other {}}{has-miss, select, yes {, saltando a quien tenga que esperar} other {}}. Tirad antes para ver
    quién sale: empieza la tirada más alta.
  move: Debes avanzar tu peón una casilla por cada punto.
  opening: Desde la salida, estas tiradas te llevan directamente a otra casilla.
  squares: >-
    Si caes en una casilla especial, haz lo que dice la tabla. Las casillas por las que solo pasas no cuentan.
  slides: >-
    Si caes al pie de una escalera, subes hasta arriba; si caes en la cabeza de una serpiente, resbalas hasta su cola.
    En el otro extremo no pasa nada.
  chain: >-
    {chain, select, yes {Si una casilla te manda a otra especial, obedece también a esa. Pero si fuera a mandarte a una
    en la que ya has caído en este turno, te quedas donde estás y pierdes un turno.} other {Solo cuenta la casilla a la
    que llega tu tirada, no aquella a la que te manda.}}
  tokens: >-
    Paga al bote donde el tablero marca un menos, y cobra de él donde marca un más. Cualquiera puede endeudarse, incluso
    el bote: basta con anotarlo.
  meeting: >-
    {meeting, select, swap {El peón sobre el que caes va a la casilla de la que saliste.} restart {El peón sobre el que
    caes vuelve a la salida.} other {Varios peones pueden compartir casilla.}}
  overshoot: >-
    {overshoot, select, win {No hace falta la tirada exacta para llegar a la {goal}.} stay {Hay que llegar a la {goal}
    con la tirada exacta: si te pasas, no te mueves.} other {Hay que llegar a la {goal} con la tirada exacta: si te
    pasas, tocas la meta y cuentas el resto hacia atrás.}}
  end: >-
    Gana el primer peón que se detiene en la {goal}{has-tokens, select, yes {, y su jugador se lleva el bote tal como
    esté} other {}}.{has-hold, select, yes { Si todos los peones esperan a ser liberados, no gana nadie.} other {}}
  notation: >-
    Anota una tirada por línea: {dice, plural, one {`4`} other {los dados, como `3+4`, o su suma}}.{has-miss, select,
    yes { Un turno perdido se anota `paso`, o se omite.} other {}}
  position: >-
    En la posición `R:R12:B5` juega Rojo (R), que está en la 12, y Azul (B) está en la 5.{has-miss, select, yes {
    `B5,M2` añade dos turnos sin jugar.} other {}}{has-hold, select, yes { `B5,H` espera a ser liberado.} other
    {}}{has-tokens, select, yes { `B5,T16` indica además que Azul tiene 16 fichas.} other {}}
  claim: >-
    El número que sigue a `=` debe ser la casilla donde acaba tu peón{has-tokens, select, yes {, y un segundo número tus
    fichas, como en `3 = 49, 16`} other {}}. Se puede omitir.
words:
  pot: Bote
  head-name: Dibujo
  head-squares: Casillas
  head-effect: Qué pasa
  head-throw: Tirada
  head-slides: De → a{has-tokens, select, yes { (fichas)} other {}}
  effect-go: Ve a la {square}.
  effect-ahead: Avanza {n, plural, one {# casilla} other {# casillas}}.
  effect-behind: Retrocede {n, plural, one {# casilla} other {# casillas}}.
  effect-repeat: >-
    {way, select, forward {Avanza otra vez lo que has sacado.} back {Retrocede lo que has sacado.} other {Sigue en el
    mismo sentido lo que has sacado.}}
  effect-miss: Pierdes {n, plural, one {un turno} other {# turnos}}.
  effect-hold: Espera a que otro peón caiga aquí.
  effect-again: Vuelve a tirar.
  effect-win: Cobra {token}.
  effect-pay: Paga {token}.
  sign-go: "→ {square}"
  sign-ahead: "+{n}"
  sign-behind: "−{n}"
  sign-repeat: "{way, select, back {atrás} other {× 2}}"
  sign-miss: "{n, plural, one {# turno} other {# turnos}}"
  sign-hold: espera
  sign-again: repite
  sign-win: "(+{n})"
  sign-pay: "(−{n})"
  ladder: Escaleras
  snake: Serpientes
  goose: Oca
  goose-back: Oca del revés
  bridge: Puente
  inn: Posada
  well: Pozo
  maze: Laberinto
  prison: Cárcel
  fall: Caída
  skull: Calavera
