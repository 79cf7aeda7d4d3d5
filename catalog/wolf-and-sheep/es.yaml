title: El lobo y las ovejas
aliases: [Lobo y ovejas, El zorro y los perros]
summary: Cuatro ovejas se unen para acorralar a un lobo astuto, al que le basta un solo hueco.
rules:
  setup: "{has-names, select, yes {} other {Cada uno elige un bando. }}{^the-flock} empiezan en {flock-on-row, select, yes {los lechos de paja, a las puertas del redil} other {{flock-cells}}}. Se va por los senderos, de casilla en casilla."
  placing: "{lair, select, one {{^the-lone} empieza en {lair-cells}.} any {Antes de que nadie mueva, {the-lone} se coloca en la casilla libre que quiera.} other {Antes de que nadie mueva, {the-lone} elige su casilla de salida: {lair-cells}.}}"
  end: "{^the-flock} ganan cuando {the-lone} no puede moverse. {^the-lone} gana si llega a {goal-is-row, select, yes {un lecho de paja} other {{goal-cells}}}, o si {the-flock} no pueden avanzar."
variants:
  from-the-wood: "{lair, select, any {El lobo sale de un tocón de la última fila, y así las ovejas tienen tiempo de alinearse.} other {}}"
  match: "{has-names, select, yes {} other {Se juegan dos partidas, cambiando de bando. Si las ovejas ganan ambas, vence el lobo que aguantó más jugadas.}}"
labels:
  from-the-wood: Desde el bosque
  match: Ida y vuelta
tip: >-
  Con las ovejas, avanza en línea, como una valla sin agujeros. Con el lobo, sal de lejos si tu rival es novato; luego
  ronda cerca y espera el hueco.
captions:
  setup: "Todo listo: este lobo sale de lejos."
  flock: Una oveja tiene dos caminos.
  lone: El lobo tiene cuatro caminos.
  caught: "Este paso encierra al lobo: ganan las ovejas."
